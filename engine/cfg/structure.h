// Structured control flow: the structural graph and the tree of constructs (SPIR-V 2.11).
#pragma once

#include <cstdint>
#include <span>

#include "engine/cfg/cfg.h"

namespace spvet {

enum class ConstructKind : uint8_t { function, selection, switch_, loop, continue_ };

// A construct's blocks are never listed, since nesting makes that quadratic: see `contains`.
struct Construct {
  ConstructKind kind;
  Node header;  // for a continue construct, the continue target
  Node owner;   // the block with the merge instruction
  const Construct* parent;
  // The innermost loop or continue construct around or equal to this one, and the innermost
  // switch inside that. Either may be null.
  const Construct* loop;
  const Construct* switch_;
};

struct BlockRoles {
  Node merge = kNoNode;            // the merge block it declares
  Node continue_target = kNoNode;  // the continue target it declares
  Node merge_of = kNoNode;         // the first header whose merge block it is
  Node continue_of = kNoNode;      // the first loop whose continue target it is
  Node back_edge_block = kNoNode;  // of a loop header
  uint32_t back_edge_count = 0;    // how many blocks have a back edge to it

  bool is_header() const { return merge != kNoNode; }
  bool is_loop() const { return continue_target != kNoNode; }
};

// The structural graph has the branch edges, plus one from each header to its merge block and
// continue target. Every merge instruction must name blocks of the function.
class Structure {
 public:
  Structure(const Cfg& cfg, Arena& arena);

  const BlockRoles& roles(Node node) const { return roles_[node]; }
  const Dominators& dominators() const { return dominators_; }
  // Of the structurally reachable blocks.
  std::span<const Node> postorder() const { return postorder_; }
  // For a branch edge. Dead code has back edges too.
  bool is_back_edge(Node from, Node to) const { return search_.is_back_edge(from, to); }
  Dominators post_dominators(Arena& arena) const;

  // The functions below need `find_constructs`, which needs each reachable header to strictly
  // dominate its merge block and each reachable loop to have one back edge.
  void find_constructs(Arena& arena);
  // The innermost construct that holds a reachable block, and the same without those it heads.
  const Construct& innermost(Node node) const { return *innermost_[node]; }
  const Construct& enclosing(Node node) const { return *enclosing_[node]; }
  bool contains(const Construct& construct, Node node) const;

 private:
  static std::span<BlockRoles> find_roles(const Cfg& cfg, Arena& arena);
  Graph structural_successors(Arena& arena) const;
  void find_back_edges(Arena& arena);
  const Construct* inherited_construct(Node node) const;

  const Cfg& cfg_;
  std::span<BlockRoles> roles_;
  Graph successors_;
  DepthFirstSearch search_;
  Dominators dominators_;
  std::span<const Node> postorder_;
  std::span<const Construct*> innermost_;
  std::span<const Construct*> enclosing_;
  std::span<const Construct*>
      below_;  // the innermost that can hold a block that this one dominates
};

}  // namespace spvet
