#include "engine/cfg/cfg.h"

namespace spvet {

Cfg::Cfg(const Module& module, const Function& function, Arena& arena)
    : module_(&module), arena_(&arena), blocks_(function.blocks) {
  find_successors();
  dominators_ = Dominators(successors_, 0, arena);
}

void Cfg::find_successors() {
  size_t most_edges = size_t{2} * size();
  std::span<Node> last_source;
  if (module_->uses(Op::Switch)) {
    for (Node source = 0; source < size(); ++source) most_edges += terminator(source).size / 2U;
    last_source = arena_->filled(size(), kNoNode);
  }
  const std::span<Node> targets = arena_->uninitialized<Node>(most_edges);
  const std::span<uint32_t> starts = arena_->uninitialized<uint32_t>(size() + 1);

  uint32_t edges = 0;
  for (Node source = 0; source < size(); ++source) {
    starts[source] = edges;
    const Inst branch = terminator(source);
    if (branch.is(Op::Branch, Op::BranchConditional)) {
      // Both name OpBranch's one target.
      const uint32_t is_conditional = one_if(branch.is(Op::BranchConditional));
      const Node first = node(Id{branch.data[1 + is_conditional]});
      const Node second = node(Id{branch.data[1 + 2 * is_conditional]});
      targets[edges] = first;
      edges += one_if(first != kNoNode);
      targets[edges] = second;
      edges += one_if(all_hold(second != kNoNode, second != first));
      is_complete_ &= all_hold(first != kNoNode, second != kNoNode);
      is_entry_targeted_ |= any_holds(first == 0, second == 0);
    } else if (branch.is(Op::Switch)) {
      edges += add_cases(source, last_source, &targets[edges]);
    }
  }
  starts[size()] = edges;
  successors_ = {starts, targets.first(edges)};
}

// Returns their number.
uint32_t Cfg::add_cases(Node source, std::span<Node> last_source, Node* targets) {
  const Inst branch = terminator(source);
  uint32_t count = 0;
  for_each_target_word(*module_, branch, [&](uint32_t word) {
    const Node target = node(branch.id(word));
    if (target == kNoNode) {
      is_complete_ = false;
    } else if (last_source[target] != source) {
      last_source[target] = source;
      is_entry_targeted_ |= target == 0;
      targets[count++] = target;
    }
  });
  return count;
}

}  // namespace spvet
