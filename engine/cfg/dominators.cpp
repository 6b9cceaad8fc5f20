// Lengauer and Tarjan's algorithm with path compression. Semi-NCA is a little quicker on small
// graphs, but a long chain that ends in a wide switch makes it quadratic.
#include "engine/cfg/dominators.h"

namespace spvet {
namespace {

// Works on preorder numbers throughout.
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

Dominators::Dominators(const DepthFirstSearch& search, const Graph& predecessors, Arena& arena)
    : immediate_(arena.filled(predecessors.size(), kNoNode)),
      intervals_(arena.filled(predecessors.size(), Interval{kNoNode, 0})) {
  const Arena::Mark mark = arena.mark();
  Solver(search, predecessors, arena).solve(immediate_);
  number_tree(search.preorder(), arena);
  arena.rewind(mark);
}

// A dominator precedes what it dominates in any preorder, so two sweeps number the tree.
void Dominators::number_tree(std::span<const Node> preorder, Arena& arena) {
  for (size_t position = preorder.size(); position-- > 1;) {
    const Node node = preorder[position];
    intervals_[immediate_[node]].size += ++intervals_[node].size;
  }
  const Node root = preorder.front();
  intervals_[root] = {0, intervals_[root].size + 1};
  const std::span<uint32_t> next_number = arena.uninitialized<uint32_t>(intervals_.size());
  next_number[root] = 1;
  for (const Node node : preorder.subspan(1)) {
    uint32_t& number = next_number[immediate_[node]];
    intervals_[node].first = number;
    next_number[node] = number + 1;
    number += intervals_[node].size;
  }
}

}  // namespace spvet
