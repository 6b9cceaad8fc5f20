// That a MeshEXT shader sets its output counts before it writes an output.
#include "passes/framework/checker.h"

#include "passes/geometry/mesh_outputs.rules.inc"

namespace spvet {
namespace {

bool is_mesh(const Function& function) { return function.stages.has_any(ExecutionModel::MeshEXT); }

bool is_output(const Module& module, Id pointer) {
  return module.type_of(pointer).storage == StorageClass::Output;
}

// Finds the writes that no path reaches through an OpSetMeshOutputsEXT. Whether a write that only
// some paths prepare is a fault depends on values.
class EarlyWrites {
 public:
  explicit EarlyWrites(Checker& checker)
      : module_(checker.module),
        scratch_(checker.scratch),
        summaries_{scratch_.zeroed<Summary>(module_.functions.cells.size())} {}

  // Call it for callees first.
  InstIndex first_in(FunctionIndex index) {
    const Function& function = module_.functions[index];
    const Cfg cfg(module_, function, scratch_);
    const std::span<Summary> blocks = scratch_.zeroed<Summary>(cfg.size());
    const std::span<bool> prepared = scratch_.zeroed<bool>(cfg.size());
    Summary& whole = summaries_[index];
    Vec<Node> pending(scratch_);
    for (Node node = 0; node < cfg.size(); ++node) {
      if (cfg.dominators().reachable(node))
        blocks[node] = summarize(module_.blocks[cfg.block(node)]);
      pending.push_if(blocks[node].sets_counts, node);
    }
    whole.sets_counts = !pending.empty();
    while (!pending.empty()) {
      for (const Node successor : cfg.successors()[pending.pop()]) {
        pending.push_if(!prepared[successor], successor);
        prepared[successor] = true;
      }
    }
    for (Node node = 0; node < cfg.size() && whole.early_write == InstIndex::none; ++node) {
      if (!prepared[node]) whole.early_write = blocks[node].early_write;
    }
    return whole.early_write;
  }

 private:
  struct Summary {
    InstIndex early_write;
    bool sets_counts;
  };

  Summary summarize(Inst inst) const {
    if (inst.is(Op::FunctionCall)) return summaries_[module_.function_index(inst.id(3))];
    const bool writes = inst.is(Op::Store, Op::CopyMemory) && is_output(module_, inst.id(1));
    return {writes ? inst.index : InstIndex::none, inst.is(Op::SetMeshOutputsEXT)};
  }

  Summary summarize(const Block& block) const {
    Summary found{};
    for (const InstIndex index : InstRange{block.label, block.terminator}) {
      const Summary step = summarize(module_.inst(index));
      if (found.early_write == InstIndex::none) found.early_write = step.early_write;
      found.sets_counts = step.sets_counts;
      if (found.sets_counts) break;
    }
    return found;
  }

  const Module& module_;
  Arena& scratch_;
  Column<FunctionIndex, Summary> summaries_;
};

}  // namespace

void check_mesh_write_order(Checker& checker) {
  EarlyWrites early_writes(checker);
  for (const FunctionIndex index : checker.module.callees_first) {
    const Function& function = checker.module.functions[index];
    if (!is_mesh(function) || function.blocks.empty()) continue;
    const InstIndex write = early_writes.first_in(index);
    if (write != InstIndex::none && function.own_stages.has_any(ExecutionModel::MeshEXT)) {
      checker.report(rule::mesh_write_too_early, write, vuid::StandaloneSpirv_MeshEXT_07106,
                     function.id);
    }
  }
}

}  // namespace spvet
