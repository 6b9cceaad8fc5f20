#include "engine/cfg/dominators.h"

#include <algorithm>

namespace spvet {
namespace {

// How far, per edge, the shortcut may climb the tree before it gives up.
constexpr size_t kStepsPerEdge = 8;

// Lengauer and Tarjan's algorithm with path compression, on preorder numbers. Semi-NCA is a little
// quicker on small graphs, but a long chain that ends in a wide switch makes it quadratic.
class Solver {
 public:
  Solver(const DepthFirstSearch& search, const Graph& predecessors, Arena& arena)
      : search_(search),
        predecessors_(predecessors),
        vertices_(arena.uninitialized<Vertex>(search.preorder().size())) {}

  void solve(std::span<Node> immediate) {
    const std::span<const Node> nodes = search_.preorder();
    const auto count = static_cast<uint32_t>(nodes.size());
    for (uint32_t v = 0; v < count; ++v) {
      const uint32_t parent = v == 0 ? 0 : search_.pre_number(search_.parent(nodes[v]));
      vertices_[v] = {.ancestor = parent, .semi = v, .best = v, .dominator = parent};
    }
    for (uint32_t v = count - 1; v > 0; --v) {
      empty_bucket(v);
      find_semidominator(v, nodes[v]);
    }
    empty_bucket(0);
    for (uint32_t v = 1; v < count; ++v) {
      Vertex& vertex = vertices_[v];
      if (vertex.dominator != vertex.semi) vertex.dominator = vertices_[vertex.dominator].dominator;
      immediate[nodes[v]] = nodes[vertex.dominator];
    }
  }

 private:
  struct Vertex {
    uint32_t ancestor;
    uint32_t semi;
    uint32_t best;
    uint32_t dominator;
    uint32_t bucket;  // the first vertex whose semidominator this is; 0 for none
    uint32_t next_in_bucket;
  };

  void find_semidominator(uint32_t v, Node node) {
    Vertex& vertex = vertices_[v];
    const uint32_t parent = vertex.ancestor;
    uint32_t semi = parent;
    for (const Node source : predecessors_[node]) {
      if (!search_.seen(source)) continue;
      const uint32_t u = search_.pre_number(source);
      const uint32_t candidate = u <= v ? u : vertices_[evaluate(u, v)].semi;
      if (candidate < semi) semi = candidate;
    }
    vertex.semi = semi;
    if (semi == parent) return;  // then the parent is the immediate dominator
    vertex.next_in_bucket = vertices_[semi].bucket;
    vertices_[semi].bucket = v;
  }

  void empty_bucket(uint32_t v) {
    for (uint32_t w = vertices_[v].bucket; w != 0; w = vertices_[w].next_in_bucket) {
      const uint32_t best = evaluate(w, v);
      vertices_[w].dominator = vertices_[best].semi < v ? best : v;
    }
  }

  // The vertex with the least semidominator on the tree path from `u` up to the vertices numbered
  // `current` or lower. The links are reversed on the way up, to come down without a stack.
  uint32_t evaluate(uint32_t u, uint32_t current) {
    uint32_t below = 0;
    while (vertices_[u].ancestor > current) {
      const uint32_t above = vertices_[u].ancestor;
      vertices_[u].ancestor = below;
      below = u;
      u = above;
    }
    while (below != 0) {
      const Vertex& above = vertices_[u];
      Vertex& vertex = vertices_[below];
      u = below;
      below = vertex.ancestor;
      vertex.ancestor = above.ancestor;
      if (vertices_[above.best].semi < vertices_[vertex.best].semi) vertex.best = above.best;
    }
    return vertices_[u].best;
  }

  const DepthFirstSearch& search_;
  const Graph& predecessors_;
  std::span<Vertex> vertices_;
};

}  // namespace

Dominators::Dominators(const Graph& graph, Node root, Arena& arena)
    : immediate_(arena.uninitialized<Node>(graph.size())),
      intervals_(arena.uninitialized<Interval>(graph.size())) {
  const Arena::Mark mark = arena.mark();
  follow_node_order_ = root == 0 && solve_in_order(graph, arena);
  if (!follow_node_order_) solve(graph, root, arena);
  arena.rewind(mark);
}

// Compilers order blocks so that only the edges of loops lead backwards. Such an edge ends at a
// dominator of its source and changes nothing, so one sweep over the others is enough.
bool Dominators::solve_in_order(const Graph& graph, Arena& arena) {
  struct Edge {
    Node from;
    Node to;
  };
  clear();
  Node* const immediate = immediate_.data();
  Node* const reached = arena.uninitialized<Node>(graph.size()).data();
  Edge* const backward = arena.uninitialized<Edge>(graph.targets.size()).data();
  size_t reached_count = 0;
  size_t backward_count = 0;
  size_t steps = kStepsPerEdge * graph.targets.size();
  immediate[0] = 0;
  for (Node node = 0, end = graph.size(); node < end; ++node) {
    if (immediate[node] == kNoNode) continue;
    reached[reached_count++] = node;
    for (const Node target : graph[node]) {
      if (target <= node) {
        backward[backward_count++] = {node, target};
        continue;
      }
      Node low = node;
      Node high = std::min(immediate[target], node);
      while (low != high) {
        const Node later = std::max(low, high);
        high = std::min(low, high);
        low = immediate[later];
        if (steps-- == 0) return false;
      }
      immediate[target] = high;
    }
  }
  immediate[0] = kNoNode;
  number_tree({reached, reached_count}, arena);
  for (const Edge& edge : std::span(backward, backward_count)) {
    if (!dominates(edge.to, edge.from)) return false;
  }
  return true;
}

void Dominators::solve(const Graph& graph, Node root, Arena& arena) {
  clear();
  DepthFirstSearch search(graph, arena);
  search.visit(root);
  Solver(search, reversed(graph, arena), arena).solve(immediate_);
  number_tree(search.preorder(), arena);
}

void Dominators::clear() {
  for (size_t node = 0; node < immediate_.size(); ++node) {
    immediate_[node] = kNoNode;
    intervals_[node] = {kNoNode, 0};
  }
}

// In `order` a dominator precedes what it dominates, so two sweeps number the tree.
void Dominators::number_tree(std::span<const Node> order, Arena& arena) {
  for (size_t position = order.size(); position-- > 1;) {
    const Node node = order[position];
    intervals_[immediate_[node]].size += ++intervals_[node].size;
  }
  const Node root = order.front();
  intervals_[root] = {0, intervals_[root].size + 1};
  const std::span<uint32_t> next_number = arena.uninitialized<uint32_t>(intervals_.size());
  next_number[root] = 1;
  for (const Node node : order.subspan(1)) {
    uint32_t& number = next_number[immediate_[node]];
    intervals_[node].first = number;
    next_number[node] = number + 1;
    number += intervals_[node].size;
  }
}

}  // namespace spvet
