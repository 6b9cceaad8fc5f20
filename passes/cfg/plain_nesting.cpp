// Compilers write a construct's blocks together, between its header and its merge block. One sweep
// with a stack then shows that the rules on structure hold, without a second dominator tree. It
// leaves any other order, dead code and fall-through to the general rules.
#include "passes/cfg/control_flow.h"

namespace spvet {
namespace {

// A switch marks the first block of each case with its own mark and kStartsCase. The rest of the
// case is marked with that block and kInCase.
constexpr uint32_t kStartsCase = 1U << 31;
constexpr uint32_t kInCase = 1U << 30;
constexpr uint32_t kDefaultWord = 2;

// The blocks before `end`, from a header on.
struct Stretch {
  uint32_t mark;                     // differs between stretches, and is not 0
  Node end;                          // its merge block, or a loop's continue target
  uint32_t case_mark = kStartsCase;  // what the first blocks of its cases have
  // Of the innermost loop.
  Node loop_header = kNoNode;
  Node continue_target = kNoNode;
  Node loop_merge = kNoNode;
  Node switch_merge = kNoNode;  // of the innermost switch inside that loop
};

class NestingSweep {
 public:
  NestingSweep(const Module& module, const Cfg& cfg, Arena& arena)
      : module_(module),
        cfg_(cfg),
        entered_from_(arena.zeroed<uint32_t>(cfg.size()).data()),
        outer_(arena, 8),
        open_{1, cfg.size()} {
    entered_from_[0] = open_.mark;
  }

  bool run(uint32_t deepest) {
    for (Node node = 0; node < cfg_.size(); ++node) {
      // Only the exits of a stretch may lead to its end, and nothing else may skip a header.
      if (entered_from_[node] != (node == open_.end ? 0 : open_.mark) && !starts_case(node)) {
        return false;
      }
      const Inst merge = cfg_.merge_inst(node);
      const bool is_switch = cfg_.terminator_opcode(node) == Op::Switch;
      if (node == open_.continue_target) {
        if (merge.exists() || is_switch || !closes_loop(node)) return false;
        open_.end = open_.loop_merge;
        continue;
      }
      if (node == open_.end) open_ = outer_.pop();
      if (merge.exists() && (outer_.size() + 1 >= deepest || !open(node, merge))) return false;
      const bool is_selection = merge.is(Op::SelectionMerge);
      if (is_switch ? !is_selection || !marks_cases(node) : !branches_plainly(node, is_selection)) {
        return false;
      }
    }
    return true;
  }

 private:
  bool open(Node header, Inst merge) {
    const Node merge_block = cfg_.node(Id{merge.data[1]});
    if (merge_block >= open_.end) return false;
    outer_.push(open_);
    open_.mark = header + 2;
    open_.end = merge_block;
    open_.case_mark = kStartsCase;
    if (merge.is(Op::LoopMerge)) {
      open_.loop_header = header;
      open_.end = open_.continue_target = cfg_.node(Id{merge.data[2]});
      open_.loop_merge = merge_block;
      open_.switch_merge = kNoNode;
      // The continue construct must be one block, the loop's last.
      if (uint64_t{open_.continue_target} + 1 != merge_block) return false;
    }
    return header < open_.end;
  }

  // No case falls through, and the literals of one case stand together.
  bool marks_cases(Node header) {
    open_.case_mark = kStartsCase | open_.mark;
    open_.switch_merge = open_.end;
    const Inst branch = cfg_.terminator(header);
    bool is_plain = true;
    Node last = kNoNode;
    const auto mark = [&](uint32_t word, bool may_repeat) {
      const Node target = cfg_.node(branch.id(word));
      if (target <= header || target > open_.end) {
        is_plain = false;
      } else if (target != open_.end) {
        is_plain &= entered_from_[target] == 0 ||
                    (entered_from_[target] == open_.case_mark && (may_repeat || target == last));
        entered_from_[target] = open_.case_mark;
      }
      last = target;
    };
    for_each_target_word(module_, branch, [&](uint32_t word) {
      if (word != kDefaultWord) mark(word, false);
    });
    mark(kDefaultWord, true);
    return is_plain;
  }

  bool starts_case(Node node) {
    open_.mark = kInCase | node;
    return entered_from_[node] == open_.case_mark;
  }

  bool closes_loop(Node node) const {
    bool leads_back = false;
    for (const Node target : cfg_.successors()[node]) {
      if (target != open_.loop_header && target != open_.loop_merge) return false;
      leads_back |= target == open_.loop_header;
    }
    return leads_back;
  }

  bool is_exit(Node target) const {
    return target >= open_.end && is_one_of(target, open_.end, open_.continue_target,
                                            open_.loop_merge, open_.switch_merge);
  }

  bool branches_plainly(Node node, bool is_selection) const {
    uint32_t inside = 0;
    for (const Node target : cfg_.successors()[node]) {
      if (is_exit(target)) continue;
      if (target <= node || target > open_.end) return false;
      if (!is_one_of(entered_from_[target], 0U, open_.mark)) return false;
      entered_from_[target] = open_.mark;
      ++inside;
    }
    return inside < 2 || is_selection;
  }

  const Module& module_;
  const Cfg& cfg_;
  uint32_t* entered_from_;  // by node: the mark of the stretch that branches to it from inside
  Vec<Stretch> outer_;
  Stretch open_;
};

}  // namespace

bool is_plainly_nested(Checker& checker) {
  return NestingSweep(checker.module, checker.current.cfg(), checker.scratch)
      .run(checker.options.limits.control_flow_nesting_depth);
}

}  // namespace spvet
