// The rules on a function's blocks that hold with or without structured control flow.
#include "passes/cfg/control_flow.h"

#include "passes/cfg/blocks.rules.inc"

namespace spvet {
namespace {

void check_block_order(Checker& checker, const Cfg& cfg) {
  if (cfg.is_entry_targeted()) {
    for (const Node source : cfg.predecessors()[0]) {
      checker.report(rule::entry_block_targeted, cfg.terminator(source), cfg.label(source),
                     cfg.label(0));
    }
  }
  if (cfg.dominators().follow_node_order()) return;
  for (Node node = 1; node < cfg.size(); ++node) {
    const Node dominator = cfg.dominators().immediate(node);
    if (dominator != kNoNode && dominator > node) {
      checker.report(rule::block_before_dominator, cfg.label_inst(node), cfg.label(node),
                     cfg.label(dominator));
    }
  }
}

// False also for the faults that the merge instructions' own checks have reported.
bool check_merge_blocks(Checker& checker, const Cfg& cfg) {
  const std::span<Node> header_of = checker.scratch.filled(cfg.size(), kNoNode);
  bool sound = true;
  for (Node header = 0; header < cfg.size(); ++header) {
    const Inst inst = cfg.merge_inst(header);
    if (!inst.exists()) continue;
    const Node merge = cfg.node(inst.id(1));
    const bool is_loop = inst.is(Op::LoopMerge);
    const Node continue_target = is_loop ? cfg.node(inst.id(2)) : header;
    if (merge == kNoNode || continue_target == kNoNode ||
        (is_loop && is_one_of(merge, header, continue_target))) {
      sound = false;
    } else if (header_of[merge] != kNoNode) {
      sound =
          checker.report(rule::merge_block_shared, inst, inst.id(1), cfg.label(header_of[merge]));
    } else {
      header_of[merge] = header;
    }
  }
  return sound;
}

void check_nesting_depth(Checker& checker, const Structure& structure) {
  const Cfg& cfg = checker.current.cfg();
  const uint32_t limit = checker.options.limits.control_flow_nesting_depth;
  if (cfg.size() <= limit) return;
  const std::span<uint32_t> depths = checker.scratch.zeroed<uint32_t>(cfg.size());
  for (Node node = 1; node < cfg.size(); ++node) {
    const Node dominator = cfg.dominators().immediate(node);
    const BlockRoles& roles = structure.roles(node);
    if (dominator == kNoNode) continue;
    if (roles.continue_of != kNoNode) {
      depths[node] = depths[roles.continue_of == node ? dominator : roles.continue_of] + 1;
    } else if (roles.merge_of != kNoNode) {
      depths[node] = depths[roles.merge_of];
    } else {
      depths[node] = depths[dominator] + (structure.roles(dominator).is_header() ? 1 : 0);
    }
    if (depths[node] > limit) {
      checker.report(rule::nesting_too_deep, cfg.label_inst(node), cfg.label(node), depths[node],
                     limit);
      return;
    }
  }
}

bool is_straight_line(const Module& module, const Function& function) {
  const Op terminator = module.insts.opcode[module.blocks[function.blocks.first].terminator];
  return function.blocks.size() == 1 &&
         !is_one_of(terminator, Op::Branch, Op::BranchConditional, Op::Switch);
}

}  // namespace

void check_control_flow(Checker& checker) {
  if (checker.options.fast_paths && is_straight_line(checker.module, checker.current.function()))
    return;
  const Cfg& cfg = checker.current.cfg();
  if (!cfg.is_complete()) return;
  check_block_order(checker, cfg);
  const bool is_structured = checker.module.has(Capability::Shader);
  if (is_structured && checker.options.fast_paths && is_plainly_nested(checker)) return;
  if (!check_merge_blocks(checker, cfg) || !is_structured) return;

  Structure structure(cfg, checker.scratch);
  check_nesting_depth(checker, structure);
  check_selections(checker, structure);
  if (!check_declarations(checker, structure)) return;
  structure.find_constructs(checker.scratch);
  if (check_constructs(checker, structure)) check_cases(checker, structure);
}

}  // namespace spvet
