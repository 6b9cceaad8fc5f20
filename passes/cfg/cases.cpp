// Case constructs and fall-through, for all the switches of a function in one sweep.
#include "passes/cfg/control_flow.h"

#include "passes/cfg/cases.rules.inc"

namespace spvet {
namespace {

class CaseCheck {
 public:
  CaseCheck(Checker& checker, const Structure& structure)
      : checker_(checker),
        cfg_(checker.current.cfg()),
        structure_(structure),
        dominators_(structure.dominators()),
        blocks_(checker.scratch.filled(cfg_.size(), BlockFacts{})) {}

  void run(std::span<const Node> switches) {
    for (const Node header : switches) mark_cases(header);
    const std::span<const Node> postorder = structure_.postorder();
    for (size_t position = postorder.size(); position-- > 0;) visit(postorder[position]);
    for (const Node header : switches) check_order(header);
  }

 private:
  struct BlockFacts {
    bool starts_case = false;
    bool is_listed = false;
    Node in_case = kNoNode;  // the first block of the innermost case around it
    // The highest dominator from which branches alone lead here. Blocks that only merge edges
    // reach are dead, and what they branch to is no fall-through.
    Node origin = kNoNode;
    Node falls_to = kNoNode;
    Node fallen_from = kNoNode;
  };

  void mark_cases(Node header) {
    for (const Node target : cfg_.successors()[header]) {
      if (target == structure_.roles(header).merge) continue;
      if (dominators_.dominates(header, target)) {
        blocks_[target].starts_case = true;
      } else {
        checker_.report(rule::header_dominance, cfg_.label_inst(header), "switch header",
                        cfg_.label(header), "case", cfg_.label(target));
      }
    }
  }

  void visit(Node node) {
    BlockFacts& facts = blocks_[node];
    facts.origin = find_origin(node);
    facts.in_case = find_case(node);
    if (facts.in_case == kNoNode || !dominators_.dominates(facts.origin, facts.in_case)) return;
    const Construct& switch_construct = structure_.enclosing(facts.in_case);
    for (const Node target : cfg_.successors()[node]) {
      if (!dominators_.dominates(facts.in_case, target) &&
          structure_.contains(switch_construct, target)) {
        check_exit(facts.in_case, target);
      }
    }
  }

  Node find_origin(Node node) const {
    Node highest = node;
    for (const Node source : cfg_.predecessors()[node]) {
      const Node origin = blocks_[source].origin;
      if (origin != kNoNode && dominators_.dominates(origin, highest)) highest = origin;
    }
    return highest;
  }

  Node find_case(Node node) const {
    if (blocks_[node].starts_case) return node;
    const Node dominator = dominators_.immediate(node);
    if (dominator == kNoNode) return kNoNode;
    const bool lies_between_cases = cfg_.terminator_opcode(dominator) == Op::Switch &&
                                    node != structure_.roles(dominator).merge;
    return lies_between_cases ? kNoNode : blocks_[dominator].in_case;
  }

  void check_exit(Node from, Node to) {
    Node& falls_to = blocks_[from].falls_to;
    Node& fallen_from = blocks_[to].fallen_from;
    if (!blocks_[to].starts_case) {
      checker_.report(rule::case_exit, cfg_.label_inst(from), cfg_.label(from), cfg_.label(to));
    } else if (!is_one_of(falls_to, kNoNode, to)) {
      checker_.report(rule::case_fall_through, cfg_.label_inst(from), cfg_.label(from),
                      "falls through to", cfg_.label(falls_to), cfg_.label(to));
    } else if (!is_one_of(fallen_from, kNoNode, from)) {
      checker_.report(rule::case_fall_through, cfg_.label_inst(to), cfg_.label(to),
                      "is fallen into from", cfg_.label(fallen_from), cfg_.label(from));
    } else {
      falls_to = to;
      fallen_from = from;
    }
  }

  void check_order(Node header) {
    const Inst inst = cfg_.terminator(header);
    Vec<Node> listed(checker_.scratch);
    for_each_target_word(checker_.module, inst,
                         [&](uint32_t word) { listed.push(cfg_.node(inst.id(word))); });
    const Node default_case = listed[0];
    bool default_is_listed = false;
    for (const Node target : listed.span().subspan(1)) default_is_listed |= target == default_case;

    for (uint32_t position = 1; position < listed.size(); ++position) {
      const Node target = listed[position];
      const Node following = position + 1 < listed.size() ? listed[position + 1] : kNoNode;
      if (target == following || target == structure_.roles(header).merge) continue;
      if (blocks_[target].is_listed)
        checker_.report(rule::case_scattered, inst, cfg_.label(target));
      blocks_[target].is_listed = blocks_[target].starts_case;
      Node falls_to = blocks_[target].falls_to;
      if (falls_to == default_case && !default_is_listed) falls_to = blocks_[falls_to].falls_to;
      if (falls_to != kNoNode && falls_to != following) {
        checker_.report(rule::case_order, inst, cfg_.label(target), cfg_.label(falls_to));
        return;
      }
    }
  }

  Checker& checker_;
  const Cfg& cfg_;
  const Structure& structure_;
  const Dominators& dominators_;
  std::span<BlockFacts> blocks_;
};

}  // namespace

void check_cases(Checker& checker, const Structure& structure) {
  if (!checker.module.uses(Op::Switch)) return;
  Vec<Node> switches(checker.scratch);
  for (const Node node : structure.postorder()) {
    const Construct& construct = structure.innermost(node);
    switches.push_if(construct.kind == ConstructKind::switch_ && construct.header == node, node);
  }
  if (!switches.empty()) CaseCheck(checker, structure).run(switches.span());
}

}  // namespace spvet
