#include "passes/framework/checker.h"

#include "passes/cfg/dead_code.rules.inc"

namespace spvet {
namespace {

// What the reachable headers declare about a block.
struct Declared {
  bool is_merge = false;
  uint32_t loop_count = 0;
  Node loop = kNoNode;
};

std::span<Declared> find_declarations(const Cfg& cfg, Arena& scratch) {
  const std::span<Declared> declared = scratch.filled(cfg.size(), Declared{});
  for (Node header = 0; header < cfg.size(); ++header) {
    if (!cfg.dominators().reachable(header)) continue;
    const Inst inst = cfg.merge_inst(header);
    if (const Node merge = cfg.node(inst.id(1)); merge != kNoNode) declared[merge].is_merge = true;
    const Node target = inst.is(Op::LoopMerge) ? cfg.node(inst.id(2)) : kNoNode;
    if (target == kNoNode) continue;
    ++declared[target].loop_count;
    declared[target].loop = header;
  }
  return declared;
}

void check_dead_block(Checker& checker, Node node, const Declared& declared) {
  const Cfg& cfg = checker.current.cfg();
  const InstIndex place = cfg.label_inst(node);
  const Id label = cfg.label(node);
  const Inst first = checker.module.inst(next(place));
  if (!declared.is_merge && declared.loop_count == 0) {
    checker.report(rule::dead_block, place, label,
                   "is no merge block or continue target of a reachable header");
  } else if (!cfg.predecessors()[node].empty()) {
    checker.report(rule::dead_block, place, label, "is the target of a branch");
  } else if (declared.loop_count > 1) {
    checker.report(rule::dead_block, place, label, "is the continue target of several loops");
  } else if (declared.is_merge && !first.is(Op::Unreachable)) {
    checker.report(rule::dead_block_contents, place, "merge block", label, Op::Unreachable);
  } else if (declared.loop_count == 1 &&
             !(first.is(Op::Branch) && first.id(1) == cfg.label(declared.loop))) {
    checker.report(rule::dead_block_contents, place, "continue target", label,
                   "an OpBranch to its loop header");
  }
}

}  // namespace

void check_dead_code(Checker& checker) {
  if (!checker.current.cfg().is_complete()) return;
  const Cfg& cfg = checker.current.cfg();
  const std::span<Declared> declared = find_declarations(cfg, checker.scratch);
  for (Node node = 0; node < cfg.size(); ++node) {
    if (!cfg.dominators().reachable(node)) check_dead_block(checker, node, declared[node]);
  }
}

}  // namespace spvet
