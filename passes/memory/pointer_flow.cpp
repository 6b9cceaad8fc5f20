#include "passes/memory/pointer_flow.h"

#include <algorithm>

#include "passes/common/pointers.h"

namespace spvet {
namespace {

// A pointer to a pointer has two more nodes: what is written through it, which flows back to its
// variable, and what is read through it, which flows on from there.
class FlowBuilder {
 public:
  FlowBuilder(const Module& module, Arena& arena)
      : module_(module),
        arena_(arena),
        edges_(arena),
        parameters_(arena),
        first_parameter_{arena.zeroed<uint32_t>(module.functions.cells.size())} {}

  Graph build() {
    for (const FunctionIndex index : module_.all_functions()) list_parameters(index);
    for (const InstIndex index : module_.global_variables) visit(module_.inst(index));
    for (const FunctionIndex index : module_.all_functions()) {
      function_ = module_.functions[index].insts.first;
      for (const InstIndex inst : module_.functions[index].insts) visit(module_.inst(inst));
    }
    return compress();
  }

 private:
  struct Edge {
    Node from;
    Node to;
  };

  Node written(InstIndex pointer) const { return module_.insts.rows + raw(pointer); }
  Node read(InstIndex pointer) const { return 2 * module_.insts.rows + raw(pointer); }
  InstIndex definition(Id id) const { return module_.ids[id].inst; }
  bool is_tracked(Id id) const { return is_logical_pointer(module_.type_of(id)); }

  void list_parameters(FunctionIndex function) {
    first_parameter_[function] = parameters_.size();
    for (const InstIndex index : module_.functions[function].insts) {
      if (module_.insts.opcode[index] == Op::Label) break;
      parameters_.push_if(module_.insts.opcode[index] == Op::FunctionParameter, index);
    }
  }

  void derive(Id source, InstIndex derived) {
    if (!is_tracked(source)) return;
    const InstIndex from = definition(source);
    edges_.push({raw(from), raw(derived)});
    if (!is_invocation_private(module_.type_of(source).storage)) return;
    edges_.push({written(derived), written(from)});
    edges_.push({read(from), read(derived)});
  }

  void store(Id value, InstIndex pointer) {
    if (is_tracked(value)) edges_.push({raw(definition(value)), written(pointer)});
  }

  void visit_call(Inst call) {
    const FunctionIndex callee = module_.function_index(call.id(3));
    derive(call.id(3), call.index);
    for (uint32_t index = 0;
         index < module_.functions[callee].parameter_count && call.has(4 + index); ++index) {
      derive(call.id(4 + index), parameters_[first_parameter_[callee] + index]);
    }
  }

  void visit(Inst inst) {
    switch (inst.opcode) {
      case Op::Variable:
      case Op::UntypedVariableKHR:
        edges_.push({written(inst.index), read(inst.index)});
        return store(inst.id(inst.is(Op::Variable) ? 4 : 5), inst.index);
      case Op::Store:
        return store(inst.id(2), definition(inst.id(1)));
      case Op::Load:
        if (!is_tracked(inst.id(2))) return;
        loads_pointers_ = true;
        return edges_.push({read(definition(inst.id(3))), raw(inst.index)});
      case Op::FunctionCall:
        return visit_call(inst);
      case Op::ReturnValue:
        return derive(inst.id(1), function_);
      case Op::CopyObject:
      case Op::RawAccessChainNV:
      case Op::Select:
      case Op::Phi:
        for (const uint32_t id : inst.words(3)) derive(Id{id}, inst.index);
        return;
      default:
        if (const uint32_t base = chain_words(inst.opcode).base) derive(inst.id(base), inst.index);
    }
  }

  // Unless a pointer is loaded, nothing comes back from memory, and its nodes are left out.
  Graph compress() {
    const Node nodes = (loads_pointers_ ? 3 : 1) * module_.insts.rows;
    const auto is_left_out = [=](Edge edge) { return std::max(edge.from, edge.to) >= nodes; };
    edges_.truncate(std::remove_if(edges_.begin(), edges_.end(), is_left_out) - edges_.begin());
    const Graph graph{arena_.zeroed<uint32_t>(size_t{nodes} + 1),
                      arena_.uninitialized<Node>(edges_.size())};
    for (const Edge& edge : edges_) ++graph.starts[edge.from];
    uint32_t total = 0;
    for (uint32_t& end : graph.starts) end = total += end;
    for (const Edge& edge : edges_) graph.targets[--graph.starts[edge.from]] = edge.to;
    return graph;
  }

  const Module& module_;
  Arena& arena_;
  Vec<Edge> edges_;
  Vec<InstIndex> parameters_;
  Column<FunctionIndex, uint32_t> first_parameter_;
  InstIndex function_ = InstIndex::none;
  bool loads_pointers_ = false;
};

}  // namespace

Graph build_pointer_flow(const Module& module, Arena& arena) {
  return FlowBuilder(module, arena).build();
}

}  // namespace spvet
