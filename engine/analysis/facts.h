// What is derived from a decoded module. Each fact is computed on first use and lasts as long as
// the module. Each thread has its own.
#pragma once

#include "engine/analysis/type_table.h"
#include "engine/analysis/use_graph.h"
#include "engine/analysis/variable_uses.h"
#include "engine/analysis/workgroup_size.h"

namespace spvet {

class Facts {
 public:
  // The threads of one module share `uses`, and each fills the rows of the functions it walks.
  Facts(const Module& module, const Options& options, VariableUses uses, Arena& arena)
      : types(module, options, arena),
        variable_uses(uses),
        module_(module),
        options_(options),
        arena_(arena) {}

  TypeTable types;

  // These are complete only after the walk. EntryUses finds in the graph what entry points use.
  const VariableUses variable_uses;
  const UseGraph& use_graph() {
    if (use_graph_ == nullptr) {
      use_graph_ = arena_.make<UseGraph>(module_, variable_uses, options_.fast_paths, arena_);
    }
    return *use_graph_;
  }

  Inst size_builtin() {
    if (!size_builtin_) size_builtin_ = find_size_builtin(module_);
    return *size_builtin_;
  }

 private:
  const Module& module_;
  const Options& options_;
  Arena& arena_;
  const UseGraph* use_graph_ = nullptr;
  std::optional<Inst> size_builtin_;
};

}  // namespace spvet
