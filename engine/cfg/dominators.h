// Dominator trees that answer a query with one comparison.
#pragma once

#include <cstdint>
#include <span>

#include "engine/cfg/graph.h"

namespace spvet {

class Dominators {
 public:
  // A node's subtree, as preorder numbers. Empty for an unreachable node.
  struct Interval {
    uint32_t first;
    uint32_t size;

    bool contains(uint32_t number) const { return number - first < size; }
  };

  Dominators() = default;
  Dominators(const Graph& graph, Node root, Arena& arena);

  bool reachable(Node node) const { return intervals_[node].size != 0; }
  // kNoNode for the root and for unreachable nodes.
  Node immediate(Node node) const { return immediate_[node]; }
  Interval interval(Node node) const { return intervals_[node]; }
  // A reachable node dominates itself. An unreachable one neither dominates nor is dominated.
  bool dominates(Node above, Node below) const {
    return intervals_[above].contains(intervals_[below].first);
  }
  // True only if each node comes after its dominators.
  bool follow_node_order() const { return follow_node_order_; }

 private:
  void clear();
  bool solve_in_order(const Graph& graph, Arena& arena);
  void solve(const Graph& graph, Node root, Arena& arena);
  void number_tree(std::span<const Node> order, Arena& arena);

  std::span<Node> immediate_;
  std::span<Interval> intervals_;
  bool follow_node_order_ = false;
};

}  // namespace spvet
