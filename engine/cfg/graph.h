// Directed graphs as compressed rows, and depth-first search over them.
#pragma once

#include <cstdint>
#include <span>

#include "engine/base/arena.h"

namespace spvet {

// In a function's graph, a block's position in the function. The entry block is 0.
using Node = uint32_t;
inline constexpr Node kNoNode = ~0U;

struct Graph {
  std::span<uint32_t> starts;  // one more than there are nodes
  std::span<Node> targets;

  uint32_t size() const { return static_cast<uint32_t>(starts.size() - 1); }
  std::span<const Node> operator[](Node node) const {
    return {targets.data() + starts[node], targets.data() + starts[node + 1]};
  }
};

// Each node's sources come in ascending order.
Graph reversed(const Graph& graph, Arena& arena);

class DepthFirstSearch {
 public:
  DepthFirstSearch(const Graph& graph, Arena& arena);

  // Visits whatever the root reaches that no earlier call did, taking edges in their order.
  void visit(Node root);

  bool seen(Node node) const { return pre_number_[node] != kNoNode; }
  uint32_t pre_number(Node node) const { return pre_number_[node]; }
  Node parent(Node node) const { return parent_[node]; }
  std::span<const Node> preorder() const { return preorder_.first(count_); }
  std::span<const Node> postorder() const { return postorder_.first(count_); }

  // For an edge between seen nodes: whether it leads to a node that was still open.
  bool is_back_edge(Node from, Node to) const { return post_number_[to] >= post_number_[from]; }

 private:
  Graph graph_;
  uint32_t count_ = 0;
  std::span<uint32_t> pre_number_;
  std::span<uint32_t> post_number_;
  std::span<Node> parent_;
  std::span<Node> preorder_;
  std::span<Node> postorder_;
};

}  // namespace spvet
