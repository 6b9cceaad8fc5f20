// What headers declare: merge blocks, continue targets and back edges.
#include "passes/cfg/control_flow.h"

namespace spvet {
namespace {

bool check_back_edges(Checker& checker, const Structure& structure) {
  const Cfg& cfg = checker.current.cfg();
  bool sound = true;
  for (Node node = 0; node < cfg.size(); ++node) {
    const BlockRoles& roles = structure.roles(node);
    if (roles.back_edge_count == (roles.is_loop() ? 1 : 0)) continue;
    if (!roles.is_loop()) {
      sound = checker.report(rule::back_edge_to_non_loop, cfg.label_inst(roles.back_edge_block),
                             cfg.label(roles.back_edge_block), cfg.label(node));
    } else if (structure.dominators().reachable(node)) {
      sound = checker.report(rule::back_edge_count, cfg.label_inst(node), roles.back_edge_count,
                             cfg.label(node));
    }
  }
  return sound;
}

void check_unmerged_branch(Checker& checker, const Structure& structure, Node node,
                           uint32_t new_targets) {
  const Inst branch = checker.current.cfg().terminator(node);
  const std::span<const Node> targets = checker.current.cfg().successors()[node];
  if (new_targets == 2) {
    checker.report(rule::selection_without_merge, branch);
    return;
  }
  if (targets.size() < 2 || !checker.wants(Group::strict)) return;
  for (const Node target : targets) {
    const BlockRoles& roles = structure.roles(target);
    if (roles.merge_of != kNoNode || roles.continue_of != kNoNode) return;
  }
  checker.report(rule::undeclared_selection, branch, branch.id(2), branch.id(3));
}

class HeaderCheck {
 public:
  HeaderCheck(Checker& checker, const Structure& structure)
      : checker_(checker),
        cfg_(checker.current.cfg()),
        structure_(structure),
        dominators_(structure.dominators()) {}

  bool check(Node header) {
    const BlockRoles& roles = structure_.roles(header);
    if (!dominators_.reachable(header)) {
      return !roles.is_loop() || !dominators_.reachable(roles.continue_target) ||
             undominated("unreachable loop header", header, "continue target",
                         roles.continue_target);
    }
    const Node outer_loop = structure_.roles(roles.merge).continue_of;
    if (outer_loop != kNoNode && dominators_.dominates(outer_loop, header) &&
        !dominators_.dominates(roles.merge, header)) {
      return checker_.report(rule::merge_outside_construct, cfg_.label_inst(header),
                             cfg_.label(header), cfg_.label(outer_loop), cfg_.label(roles.merge));
    }
    if (header == roles.merge || !dominators_.dominates(header, roles.merge)) {
      return undominated("header", header, "merge block", roles.merge);
    }
    return !roles.is_loop() || check_loop(header, roles);
  }

 private:
  bool check_loop(Node header, const BlockRoles& roles) {
    if (!dominators_.dominates(header, roles.continue_target)) {
      return undominated("loop header", header, "continue target", roles.continue_target);
    }
    if (roles.continue_target == roles.back_edge_block) return true;
    if (!dominators_.dominates(roles.continue_target, roles.back_edge_block)) {
      return undominated("continue target", roles.continue_target, "back-edge block",
                         roles.back_edge_block);
    }
    if (continues_straight(header)) return true;
    if (!has_post_dominators_) post_dominators_ = structure_.post_dominators(checker_.scratch);
    has_post_dominators_ = true;
    return post_dominators_.dominates(roles.back_edge_block, roles.continue_target) ||
           checker_.report(rule::continue_not_post_dominated,
                           cfg_.label_inst(roles.back_edge_block),
                           cfg_.label(roles.continue_target), cfg_.label(roles.back_edge_block));
  }

  // It passes no block that another loop would, so that all loops together take linear time.
  bool continues_straight(Node header) const {
    Node from = structure_.roles(header).continue_target;
    const Node to = structure_.roles(header).back_edge_block;
    if (structure_.roles(from).continue_of != header) return false;
    while (from != to && cfg_.successors()[from].size() == 1 &&
           !structure_.roles(from).is_header()) {
      const Node successor = cfg_.successors()[from][0];
      if (dominators_.immediate(successor) != from ||
          structure_.roles(successor).continue_of != kNoNode)
        break;
      from = successor;
    }
    return from == to;
  }

  bool undominated(const char* upper_role, Node upper, const char* lower_role, Node lower) {
    return checker_.report(rule::header_dominance, cfg_.label_inst(lower), upper_role,
                           cfg_.label(upper), lower_role, cfg_.label(lower));
  }

  Checker& checker_;
  const Cfg& cfg_;
  const Structure& structure_;
  const Dominators& dominators_;
  // Most continue constructs are a straight line, and need none.
  Dominators post_dominators_;
  bool has_post_dominators_ = false;
};

}  // namespace

bool check_declarations(Checker& checker, const Structure& structure) {
  if (!check_back_edges(checker, structure)) return false;
  HeaderCheck headers(checker, structure);
  bool sound = true;
  for (Node node = 0; node < checker.current.cfg().size(); ++node) {
    if (structure.roles(node).is_header()) sound &= headers.check(node);
  }
  return sound;
}

// A conditional branch needs no merge if a target is spoken for by the blocks before it.
void check_selections(Checker& checker, const Structure& structure) {
  const Cfg& cfg = checker.current.cfg();
  const std::span<bool> registered = checker.scratch.zeroed<bool>(cfg.size());
  const std::span<const Node> postorder = structure.postorder();
  for (size_t position = postorder.size(); position-- > 0;) {
    const Node node = postorder[position];
    const BlockRoles& roles = structure.roles(node);
    if (roles.is_header()) registered[roles.merge] = true;
    if (roles.is_loop()) registered[roles.continue_target] = true;
    const Op branch = cfg.terminator_opcode(node);
    if (!is_one_of(branch, Op::BranchConditional, Op::Switch)) continue;

    uint32_t new_targets = 0;
    for (const Node target : cfg.successors()[node]) {
      new_targets += registered[target] ? 0 : 1;
      registered[target] = true;
    }
    if (branch == Op::Switch) {
      if (!roles.is_header()) checker.report(rule::selection_without_merge, cfg.terminator(node));
    } else if (!roles.is_header() || roles.is_loop()) {
      check_unmerged_branch(checker, structure, node, new_targets);
    }
  }
}

}  // namespace spvet
