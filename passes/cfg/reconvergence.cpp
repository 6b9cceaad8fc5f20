#include "engine/analysis/call_graph.h"
#include "passes/cfg/control_flow.h"
#include "passes/common/repacking.h"
#include "passes/framework/checker.h"

#include "passes/cfg/reconvergence.rules.inc"

namespace spvet {
namespace {

void check_joins(Checker& checker, const Cfg& cfg) {
  const std::span<bool> may_join = checker.scratch.zeroed<bool>(cfg.size());
  const auto allow = [&](Node node) {
    if (node != kNoNode) may_join[node] = true;
  };
  for (Node node = 0; node < cfg.size(); ++node) {
    const Inst merge = cfg.merge_inst(node);
    const Inst branch = cfg.terminator(node);
    allow(cfg.node(merge.id(1)));
    if (merge.is(Op::LoopMerge)) {
      allow(node);
      allow(cfg.node(merge.id(2)));
    }
    if (branch.is(Op::Switch)) {
      for (const Node target : cfg.successors()[node]) allow(target);
    } else if (branch.is(Op::BranchConditional) && branch.id(2) == branch.id(3) &&
               checker.module.version < 6) {
      checker.report(rule::same_targets, branch, "the true and false labels", branch.id(2),
                     " under MaximallyReconvergesKHR");
    }
  }
  for (Node node = 0; node < cfg.size(); ++node) {
    if (cfg.predecessors()[node].size() > 1 && !may_join[node]) {
      checker.report(rule::undeclared_join, cfg.label_inst(node), cfg.label(node));
    }
  }
}

// These may regroup the invocations, which undoes what the mode promises.
void check_repacking(Checker& checker, const Function& function) {
  for (const InstIndex index : function.insts) {
    if (repacks_invocations(checker.module.insts.opcode[index])) {
      checker.report(rule::repack_under_reconvergence, index,
                     checker.if_vulkan(vuid::StandaloneSpirv_MaximallyReconvergesKHR_09565));
    }
  }
}

}  // namespace

void check_maximal_reconvergence(Checker& checker) {
  const Module& module = checker.module;

  const FunctionBits reconverges =
      functions_under(module, ExecutionMode::MaximallyReconvergesKHR, checker.scratch);
  const Arena::Mark mark = checker.scratch.mark();
  for (const FunctionIndex index : module.all_functions()) {
    if (reconverges[index] == 0 || module.functions[index].blocks.empty()) continue;
    check_joins(checker, Cfg(module, module.functions[index], checker.scratch));
    checker.scratch.rewind(mark);
    // QUIRK(repack-everywhere): spirv-val applies this rule of Vulkan in every environment.
    check_repacking(checker, module.functions[index]);
  }
}

}  // namespace spvet
