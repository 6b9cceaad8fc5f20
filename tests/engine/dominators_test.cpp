#include "engine/cfg/dominators.h"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace spvet {
namespace {

std::vector<bool> reached_without(const Graph& graph, Node removed) {
  std::vector<bool> reached(graph.size());
  std::vector<Node> pending{0};
  while (!pending.empty()) {
    const Node node = pending.back();
    pending.pop_back();
    if (node == removed || reached[node]) continue;
    reached[node] = true;
    pending.insert(pending.end(), graph[node].begin(), graph[node].end());
  }
  return reached;
}

// By the definition: a node dominates those that cannot be reached without it.
void expect_naive_dominance(const Graph& graph, Arena& arena) {
  const Dominators dominators(graph, 0, arena);
  const std::vector<bool> reachable = reached_without(graph, kNoNode);
  for (Node above = 0; above < graph.size(); ++above) {
    ASSERT_EQ(dominators.reachable(above), reachable[above]);
    const std::vector<bool> bypassed = reached_without(graph, above);
    for (Node below = 0; below < graph.size(); ++below) {
      ASSERT_EQ(dominators.dominates(above, below), reachable[below] && !bypassed[below]);
    }
  }
}

TEST(Dominators, AgreeWithTheDefinitionOnRandomGraphs) {
  Heap heap(system_allocator());
  Arena arena(heap);
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  for (int round = 0; round < 2000 && !HasFailure(); ++round) {
    const uint32_t size = 1 + static_cast<uint32_t>(random() % 24);
    std::vector<uint32_t> starts{0};
    std::vector<Node> targets;
    for (Node node = 0; node < size; ++node) {
      for (auto edges = random() % 4; edges > 0; --edges) {
        // Every other graph has few backward edges, like a compiler's.
        const bool forward = random() % (round % 2 == 0 ? 2 : 16) != 0;
        targets.push_back(static_cast<Node>(
            forward ? std::min<size_t>(node + 1 + random() % 3, size - 1) : random() % size));
      }
      starts.push_back(static_cast<uint32_t>(targets.size()));
    }
    arena.reset();
    ASSERT_TRUE(heap.guard([&] { expect_naive_dominance({starts, targets}, arena); }));
  }
}

}  // namespace
}  // namespace spvet
