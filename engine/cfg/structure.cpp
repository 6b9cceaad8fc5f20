#include "engine/cfg/structure.h"

#include <algorithm>

namespace spvet {
namespace {

const Construct* open_construct(ConstructKind kind, Node header, Node owner,
                                const Construct* parent, Arena& arena) {
  Construct* construct = arena.uninitialized<Construct>(1).data();
  *construct = {kind, header, owner, parent, parent->loop, parent->switch_};
  if (kind == ConstructKind::switch_) {
    construct->switch_ = construct;
  } else if (kind != ConstructKind::selection) {
    construct->loop = construct;
    construct->switch_ = nullptr;
  }
  return construct;
}

constexpr Construct kFunctionBody{ConstructKind::function, 0, kNoNode, nullptr, nullptr, nullptr};

}  // namespace

Structure::Structure(const Cfg& cfg, Arena& arena)
    : cfg_(cfg),
      roles_(find_roles(cfg, arena)),
      successors_(structural_successors(arena)),
      search_(successors_, arena) {
  search_.visit(0);
  dominators_ = Dominators(successors_, 0, arena);
  postorder_ = search_.postorder();
  find_back_edges(arena);
}

std::span<BlockRoles> Structure::find_roles(const Cfg& cfg, Arena& arena) {
  const std::span<BlockRoles> roles = arena.filled(cfg.size(), BlockRoles{});
  for (Node header = cfg.size(); header-- > 0;) {
    const Inst merge = cfg.merge_inst(header);
    if (!merge.exists()) continue;
    roles[header].merge = cfg.node(merge.id(1));
    roles[roles[header].merge].merge_of = header;
    if (!merge.is(Op::LoopMerge)) continue;
    roles[header].continue_target = cfg.node(merge.id(2));
    roles[roles[header].continue_target].continue_of = header;
  }
  return roles;
}

// Merge edges come first, so that reverse postorder finishes a construct before it leaves it.
Graph Structure::structural_successors(Arena& arena) const {
  const Graph& branches = cfg_.successors();
  const std::span<uint32_t> starts = arena.uninitialized<uint32_t>(branches.starts.size());
  const std::span<Node> targets =
      arena.uninitialized<Node>(branches.targets.size() + size_t{2} * cfg_.size());
  uint32_t edges = 0;
  for (Node node = 0; node < cfg_.size(); ++node) {
    starts[node] = edges;
    targets[edges] = roles_[node].merge;
    edges += roles_[node].is_header() ? 1 : 0;
    targets[edges] = roles_[node].continue_target;
    edges += roles_[node].is_loop() ? 1 : 0;
    for (const Node target : branches[node]) targets[edges++] = target;
  }
  starts[cfg_.size()] = edges;
  return {starts, targets.first(edges)};
}

// Dead code is entered at its blocks without predecessors, and a dead cycle at its first block.
void Structure::find_back_edges(Arena& arena) {
  if (postorder_.size() != cfg_.size()) {
    const Graph predecessors = reversed(successors_, arena);
    for (Node node = 0; node < cfg_.size(); ++node) {
      if (predecessors[node].empty()) search_.visit(node);
    }
    for (Node node = 0; node < cfg_.size(); ++node) search_.visit(node);
  }
  for (Node node = 0; node < cfg_.size(); ++node) {
    for (const Node target : cfg_.successors()[node]) {
      if (!is_back_edge(node, target)) continue;
      roles_[target].back_edge_block = node;
      ++roles_[target].back_edge_count;
    }
  }
}

// One extra node follows every block without successors, and the last block of an endless cycle.
Dominators Structure::post_dominators(Arena& arena) const {
  const Node exit = cfg_.size();
  const Graph predecessors = reversed(successors_, arena);
  const size_t edges = predecessors.targets.size();
  Graph backward{arena.uninitialized<uint32_t>(exit + 2), arena.uninitialized<Node>(edges + exit)};
  std::copy(predecessors.starts.begin(), predecessors.starts.end(), backward.starts.begin());
  std::copy(predecessors.targets.begin(), predecessors.targets.end(), backward.targets.begin());

  uint32_t end = backward.starts[exit];
  DepthFirstSearch covered(predecessors, arena);
  for (const bool sinks_only : {true, false}) {
    for (Node node = exit; node-- > 0;) {
      if (covered.seen(node) || (sinks_only && !successors_[node].empty())) continue;
      backward.targets[end++] = node;
      covered.visit(node);
    }
  }
  backward.starts[exit + 1] = end;
  backward.targets = backward.targets.first(end);

  return {backward, exit, arena};
}

void Structure::find_constructs(Arena& arena) {
  innermost_ = arena.uninitialized<const Construct*>(cfg_.size());
  enclosing_ = arena.uninitialized<const Construct*>(cfg_.size());
  below_ = arena.uninitialized<const Construct*>(cfg_.size());
  for (size_t position = postorder_.size(); position-- > 0;) {
    const Node node = postorder_[position];
    const BlockRoles& role = roles_[node];
    const Construct* construct = enclosing_[node] = inherited_construct(node);
    if (role.continue_of != kNoNode && dominators_.reachable(role.continue_of)) {
      construct =
          open_construct(ConstructKind::continue_, node, role.continue_of, construct, arena);
    }
    if (role.is_loop()) {
      // A loop that is its own continue target has only a continue construct.
      if (role.continue_target != node) {
        construct = open_construct(ConstructKind::loop, node, node, construct, arena);
      }
    } else if (role.is_header()) {
      const bool is_switch = cfg_.terminator_opcode(node) == Op::Switch;
      construct = open_construct(is_switch ? ConstructKind::switch_ : ConstructKind::selection,
                                 node, node, construct, arena);
    }
    innermost_[node] = below_[node] = construct;
  }
}

// A block lies where its immediate dominator does, but for the constructs that end between them.
const Construct* Structure::inherited_construct(Node node) const {
  const Node dominator = dominators_.immediate(node);
  if (dominator == kNoNode) return &kFunctionBody;
  const Construct* construct = below_[dominator];
  while (!contains(*construct, node)) construct = construct->parent;
  // Many loops may end at one back-edge block, and many blocks may follow it.
  if (roles_[node].merge_of == kNoNode && roles_[node].continue_of == kNoNode) {
    below_[dominator] = construct;
  }
  return construct;
}

bool Structure::contains(const Construct& construct, Node node) const {
  if (construct.kind == ConstructKind::function) return true;
  if (!dominators_.dominates(construct.header, node)) return false;
  const BlockRoles& owner = roles_[construct.owner];
  if (construct.kind == ConstructKind::continue_) {
    return node == owner.back_edge_block || !dominators_.dominates(owner.back_edge_block, node);
  }
  return !dominators_.dominates(owner.merge, node) &&
         !(owner.is_loop() && dominators_.dominates(owner.continue_target, node));
}

}  // namespace spvet
