#include "engine/cfg/graph.h"

namespace spvet {

Graph reversed(const Graph& graph, Arena& arena) {
  const Graph result{arena.zeroed<uint32_t>(graph.starts.size()),
                     arena.uninitialized<Node>(graph.targets.size())};
  for (const Node target : graph.targets) ++result.starts[target];
  uint32_t total = 0;
  for (uint32_t& end : result.starts) end = total += end;
  for (Node source = graph.size(); source-- > 0;) {
    for (const Node target : graph[source]) result.targets[--result.starts[target]] = source;
  }
  return result;
}

DepthFirstSearch::DepthFirstSearch(const Graph& graph, Arena& arena)
    : graph_(graph),
      pre_number_(arena.filled(graph.size(), kNoNode)),
      post_number_(arena.uninitialized<uint32_t>(graph.size())),
      parent_(arena.uninitialized<Node>(graph.size())),
      preorder_(arena.uninitialized<Node>(graph.size())),
      postorder_(arena.uninitialized<Node>(graph.size())) {}

// Parents stand in for a stack, and an open node's post number holds its next edge.
void DepthFirstSearch::visit(Node root) {
  if (seen(root)) return;
  uint32_t opened = count_;
  uint32_t closed = count_;
  const auto open = [&](Node node, Node parent) {
    parent_[node] = parent;
    pre_number_[node] = opened;
    preorder_[opened++] = node;
  };

  open(root, kNoNode);
  Node node = root;
  uint32_t edge = graph_.starts[root];
  while (true) {
    if (edge == graph_.starts[node + 1]) {
      post_number_[node] = closed;
      postorder_[closed++] = node;
      if (node == root) break;
      node = parent_[node];
      edge = post_number_[node];
    } else if (const Node target = graph_.targets[edge++]; !seen(target)) {
      post_number_[node] = edge;
      open(target, node);
      node = target;
      edge = graph_.starts[node];
    }
  }
  count_ = opened;
}

}  // namespace spvet
