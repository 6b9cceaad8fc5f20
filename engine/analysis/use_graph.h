// What names which global variable, directly or through calls and other globals.
#pragma once

#include "engine/analysis/variable_uses.h"
#include "engine/cfg/graph.h"

namespace spvet {

// Its nodes are the functions, by index. If an initializer or debug information leads from a
// function to a variable, the globals follow them.
class UseGraph {
 public:
  UseGraph(const Module& module, VariableUses uses, bool fast_paths, Arena& arena);

  uint32_t size() const { return function_count() + static_cast<uint32_t>(of_globals_.size()); }

  // Those that the node names itself.
  std::span<const VariableUse> variables(Node node) const {
    return node < function_count() ? uses_[FunctionIndex{node}]
                                   : of_globals_[node - function_count()];
  }

  // The functions that it calls, and the globals that it names on the way to a variable.
  template <class Visit>
  void for_each_successor(Node node, Visit visit) const {
    for (const Call& call : calls(node)) {
      if (call.callee != FunctionIndex::none) visit(raw(call.callee));
    }
    for (const Node global : named_globals(node)) visit(global);
  }
  size_t successor_count(Node node) const {
    return calls(node).size() + named_globals(node).size();
  }

  // Every node, after its successors unless there is recursion.
  template <class Visit>
  void for_each_in_order(Visit visit) const {
    for (Node global = function_count(); global < size(); ++global) visit(global);
    for (const FunctionIndex function : module_.callees_first) visit(raw(function));
  }

 private:
  uint32_t function_count() const { return static_cast<uint32_t>(module_.functions.cells.size()); }
  std::span<const Call> calls(Node node) const {
    return module_.functions[FunctionIndex{only_if(node < function_count(), node)}].calls;
  }
  std::span<const Node> named_globals(Node node) const {
    return of_globals_.empty() ? std::span<const Node>() : named_globals_[node];
  }

  bool may_lead_through_globals(Arena& arena) const;
  void add_globals(Arena& arena);

  const Module& module_;
  VariableUses uses_;
  std::span<std::span<const VariableUse>> of_globals_;
  std::span<std::span<const Node>> named_globals_;
};

}  // namespace spvet
