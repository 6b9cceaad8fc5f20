// How constructs are entered and left. They nest, so each edge is tested only against the
// innermost construct at either end.
#include "passes/cfg/control_flow.h"

#include "passes/cfg/constructs.rules.inc"

namespace spvet {
namespace {

struct KindText {
  const char* name;
  const char* exits;
};

constexpr KindText kKindTexts[] = {
    {"function", ""},
    {"selection", "its merge block, or a break or continue of the innermost switch or loop"},
    {"switch", "its merge block, or a break or continue of the innermost loop"},
    {"loop", "its merge block or continue target"},
    {"continue", "the loop's header or merge block"},
};

class ConstructCheck {
 public:
  ConstructCheck(Checker& checker, const Structure& structure)
      : checker_(checker), cfg_(checker.current.cfg()), structure_(structure) {}

  bool check_block(Node node) {
    if (!check_merge_is_inside(node)) return false;
    bool sound = true;
    for (const Node target : cfg_.successors()[node]) {
      sound &= check_exit(node, target) && check_entry(node, target);
    }
    return sound;
  }

 private:
  bool check_merge_is_inside(Node node) {
    const BlockRoles& roles = structure_.roles(node);
    if (!roles.is_header() || roles.continue_target == node) return true;
    const Construct& outer = *structure_.innermost(node).parent;
    return structure_.contains(outer, roles.merge) ||
           checker_.report(rule::merge_outside_construct, cfg_.label_inst(node), cfg_.label(node),
                           cfg_.label(outer.header), cfg_.label(roles.merge));
  }

  bool leaves_loop_properly(const Construct& loop, Node target) const {
    const BlockRoles& roles = structure_.roles(loop.owner);
    return target == roles.merge ||
           target == (loop.kind == ConstructKind::loop ? roles.continue_target : loop.owner);
  }

  bool is_structured_exit(const Construct& construct, Node target) const {
    if (construct.loop == &construct) return leaves_loop_properly(construct, target);
    if (target == structure_.roles(construct.owner).merge) return true;
    if (construct.switch_ != nullptr &&
        target == structure_.roles(construct.switch_->owner).merge) {
      return true;
    }
    if (construct.loop == nullptr) return false;
    const BlockRoles& loop = structure_.roles(construct.loop->owner);
    return target == loop.merge || target == loop.continue_target;
  }

  bool check_exit(Node node, Node target) {
    const Construct& construct = structure_.innermost(node);
    if (structure_.contains(construct, target) || is_structured_exit(construct, target))
      return true;
    const KindText& text = kKindTexts[raw(construct.kind)];
    return checker_.report(rule::unstructured_exit, cfg_.label_inst(node), cfg_.label(node),
                           text.name, cfg_.label(construct.header), cfg_.label(target), text.exits);
  }

  bool check_entry(Node node, Node target) {
    const Construct* construct = &structure_.enclosing(target);
    const Node loop = structure_.roles(target).continue_of;
    if (loop != kNoNode && loop != target && structure_.dominators().reachable(loop) &&
        !structure_.is_back_edge(node, target)) {
      construct = &structure_.innermost(loop);
    }
    return structure_.contains(*construct, node) ||
           checker_.report(rule::unstructured_entry, cfg_.label_inst(node), cfg_.label(node),
                           cfg_.label(target), kKindTexts[raw(construct->kind)].name,
                           cfg_.label(construct->header));
  }

  Checker& checker_;
  const Cfg& cfg_;
  const Structure& structure_;
};

}  // namespace

bool check_constructs(Checker& checker, const Structure& structure) {
  ConstructCheck constructs(checker, structure);
  bool sound = true;
  for (const Node node : structure.postorder()) sound &= constructs.check_block(node);
  return sound;
}

}  // namespace spvet
