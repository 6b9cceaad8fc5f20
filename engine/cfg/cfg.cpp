#include "engine/cfg/cfg.h"

namespace spvet {

Cfg::Cfg(const Module& module, const Function& function, Arena& arena)
    : module_(&module), blocks_(function.blocks) {
  find_successors(arena);
  predecessors_ = reversed(successors_, arena);
  dominators_ = Dominators(successors_, 0, arena);
}

void Cfg::find_successors(Arena& arena) {
  size_t most_edges = 0;
  for (Node source = 0; source < size(); ++source) most_edges += terminator(source).size / 2U;
  const std::span<Node> targets = arena.uninitialized<Node>(most_edges);
  const std::span<uint32_t> starts = arena.uninitialized<uint32_t>(size() + 1);
  const std::span<Node> last_source = arena.filled(size(), kNoNode);

  uint32_t edges = 0;
  for (Node source = 0; source < size(); ++source) {
    starts[source] = edges;
    const Inst branch = terminator(source);
    for_each_target_word(*module_, branch, [&](uint32_t word) {
      const Node target = node(branch.id(word));
      if (target == kNoNode) {
        is_complete_ = false;
      } else if (last_source[target] != source) {
        last_source[target] = source;
        targets[edges++] = target;
      }
    });
  }
  starts[size()] = edges;
  successors_ = {starts, targets.first(edges)};
}

}  // namespace spvet
