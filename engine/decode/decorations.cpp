#include <algorithm>

#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

using Target = DecorationTable::Target;

// A second copy shows a repeat. More would let a small module expand quadratically.
constexpr uint8_t kCopiesPerGroup = 2;

class DecorationSorter {
 public:
  explicit DecorationSorter(Module& module)
      : module_(module),
        table_(module.decoration_table),
        unsorted_(module.arena),
        targets_(module.arena) {
    table_.target_of_definition.cells = module.arena.zeroed<uint32_t>(module.insts.rows);
    targets_.push({});
  }

  void run() {
    for (const InstIndex index : module_.section(Section::annotations))
      collect(module_.inst(index));
    sort();
    if (!module_.uses(Op::DecorationGroup)) return;
    expand_groups();
    sort();
  }

 private:
  struct Row {
    Decorated decorated;
    uint32_t target;
  };

  void collect(Inst inst) {
    const uint32_t word = decoration_word(inst);
    if (word == 2 && !inst.is(Op::Decorate, Op::DecorateId, Op::DecorateString)) return;
    // A member index that collides with the marker is out of range either way.
    const uint32_t member =
        word == 2 ? Decorated::kNoMember : std::min(inst.word(2), Decorated::kNoMember - 1);
    add({inst.as<Decoration>(word), inst.id(1), member, inst.word(word + 1), inst.index});
  }

  void add(const Decorated& decorated) {
    const InstIndex definition = module_.ids[decorated.target].inst;
    if (definition == InstIndex::none) return;
    uint32_t& target = table_.target_of_definition[definition];
    targets_.push_if(target == 0, {.id = decorated.target});
    target = target == 0 ? targets_.size() - 1 : target;
    unsorted_.push({decorated, target});
    table_.used.add(decorated.kind);
  }

  // A counting sort by target, which keeps the module's order.
  void sort() {
    for (Target& target : targets_) target = {.id = target.id};
    for (const Row& row : unsorted_) {
      Target& target = targets_[row.target];
      ++(row.decorated.is_member() ? target.end : target.first_member);
    }
    uint32_t next_row = 0;
    for (Target& target : targets_) {
      const uint32_t own_count = target.first_member;
      const uint32_t member_count = target.end;
      target.first = target.first_member = next_row;
      target.end = next_row + own_count;
      next_row += own_count + member_count;
    }
    table_.rows = module_.arena.uninitialized<Decorated>(next_row);
    for (const Row& row : unsorted_) {
      Target& target = targets_[row.target];
      const bool is_member = row.decorated.is_member();
      table_.rows[(is_member ? target.end : target.first_member)++] = row.decorated;
      (is_member ? target.member_filter : target.own_filter) |=
          DecorationTable::filter_bit(row.decorated.kind);
    }
    for (const Target& target : targets_) sort_members(target);
    table_.targets = targets_.span();
  }

  void sort_members(const Target& target) const {
    const auto in_order = [](const Decorated& a, const Decorated& b) {
      return a.member != b.member ? a.member < b.member : a.inst < b.inst;
    };
    Decorated* first = table_.rows.data() + target.first_member;
    Decorated* last = table_.rows.data() + target.end;
    if (!std::is_sorted(first, last, in_order)) std::sort(first, last, in_order);
  }

  void expand_groups() {
    const std::span<DecorationList> carried =
        module_.arena.filled(targets_.size(), DecorationList{});
    for (uint32_t row = 1; row < carried.size(); ++row) {
      const Id id = table_.targets[row].id;
      if (module_.opcode_of(id) == Op::DecorationGroup) carried[row] = without_excess(id);
    }
    for (const InstIndex index : module_.section(Section::annotations)) {
      const Inst inst = module_.inst(index);
      if (!inst.is(Op::GroupDecorate, Op::GroupMemberDecorate)) continue;
      const uint32_t group = table_.target_of_definition[module_.ids[inst.id(1)].inst];
      if (group < carried.size()) apply_group(inst, carried[group]);
    }
  }

  DecorationList without_excess(Id group) const {
    uint8_t copies[kDecorationCount] = {};
    Vec<Decorated> kept(module_.arena);
    for (const Decorated& decorated : module_.decorations(group)) {
      const grammar::Entry* entry = grammar::find(decorated.kind);
      if (entry == nullptr) continue;
      uint8_t& count = copies[grammar::table(OperandKind::Decoration).row_of(*entry)];
      if (count == kCopiesPerGroup) continue;
      ++count;
      kept.push(decorated);
    }
    return {kept.span()};
  }

  void apply_group(Inst inst, DecorationList decorations) {
    const bool to_members = inst.is(Op::GroupMemberDecorate);
    for (uint32_t word = 2; word < inst.size; word += to_members ? 2 : 1) {
      for (Decorated decorated : decorations) {
        decorated.target = inst.id(word);
        if (to_members) decorated.member = std::min(inst.word(word + 1), Decorated::kNoMember - 1);
        add(decorated);
      }
    }
  }

  Module& module_;
  DecorationTable& table_;
  Vec<Row> unsorted_;
  Vec<Target> targets_;
};

}  // namespace

void build_decorations(Module& module) { DecorationSorter(module).run(); }

}  // namespace spvet::decoding
