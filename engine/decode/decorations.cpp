#include <algorithm>

#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

using Target = DecorationTable::Target;

static_assert(raw(Op::MemberDecorate) == raw(Op::Decorate) + 1);

// A second copy shows a repeat. More would let a small module expand quadratically.
constexpr uint8_t kCopiesPerGroup = 2;

// A member index that collides with the marker is out of range either way.
uint32_t member_index(uint32_t word) { return std::min(word, Decorated::kNoMember - 1); }

class DecorationSorter {
 public:
  explicit DecorationSorter(Module& module) : module_(module), table_(module.decoration_table) {}

  void run() {
    const InstRange annotations = module_.section(Section::annotations);
    table_.target_of_definition.cells = module_.arena.zeroed<uint32_t>(module_.insts.rows);
    reserve(annotations.size());
    for (const InstIndex index : annotations) collect(module_.inst(index));
    sort();
    if (module_.uses(Op::DecorationGroup)) expand_groups();
  }

 private:
  // Until `sort`, a target's `first_member` and `end` count its own and its members' rows.
  void reserve(size_t rows) {
    unsorted_ = module_.arena.uninitialized<Decorated>(rows);
    row_targets_ = module_.arena.uninitialized<uint32_t>(rows);
    targets_ = module_.arena.uninitialized<Target>(std::min<size_t>(rows, module_.insts.rows) + 2);
    targets_[0] = {};
    row_count_ = 0;
    target_count_ = 1;
  }

  void collect(Inst inst) {
    bool is_member = inst.is(Op::MemberDecorate);
    if (raw(inst.opcode) - raw(Op::Decorate) > 1) [[unlikely]] {
      is_member = decoration_word(inst) == 3;
      if (!is_member && !inst.is(Op::DecorateId, Op::DecorateString)) return;
    }
    const uint32_t word = 2 + one_if(is_member);
    const bool has_value = inst.has(word + 1);
    add(Decoration{inst.data[word]}, Id{inst.data[1]},
        choose(is_member, member_index(inst.data[2]), Decorated::kNoMember),
        only_if(has_value, inst.data[word + one_if(has_value)]), inst.index);
  }

  [[gnu::always_inline]] void add(Decoration kind, Id id, uint32_t member, uint32_t value,
                                  InstIndex inst) {
    const InstIndex definition = module_.ids[id].inst;
    if (definition == InstIndex::none) return;
    uint32_t& known = table_.target_of_definition[definition];
    const bool is_new = known == 0;
    const uint32_t row = known | only_if(is_new, target_count_);
    targets_[target_count_] = {.id = id};
    target_count_ += one_if(is_new);
    known = row_targets_[row_count_] = row;
    unsorted_[row_count_++] = {kind, id, member, value, inst};

    Target& target = targets_[row];
    const bool is_member = member != Decorated::kNoMember;
    const uint64_t member_bit = only_if(is_member, DecorationTable::filter_bit(kind));
    target.end += one_if(is_member);
    target.first_member += one_if(!is_member);
    target.member_filter |= member_bit;
    target.own_filter |= member_bit ^ DecorationTable::filter_bit(kind);
    table_.used.add(kind);
  }

  // A counting sort by target, which keeps the module's order.
  void sort() {
    table_.targets = targets_.first(target_count_);
    const std::span<uint32_t> last_member = module_.arena.uninitialized<uint32_t>(target_count_);
    uint32_t next_row = 0;
    for (uint32_t row = 0; row < target_count_; ++row) {
      Target& target = targets_[row];
      last_member[row] = 0;
      const uint32_t own_count = target.first_member;
      const uint32_t member_count = target.end;
      target.first = target.first_member = next_row;
      target.end = next_row + own_count;
      next_row += own_count + member_count;
    }
    table_.rows = module_.arena.uninitialized<Decorated>(next_row);
    bool in_order = true;
    for (uint32_t row = 0; row < row_count_; ++row) {
      const Decorated& decorated = unsorted_[row];
      Target& target = targets_[row_targets_[row]];
      const bool is_member = decorated.is_member();
      table_.rows[choose(is_member, target.end, target.first_member)] = decorated;
      target.end += one_if(is_member);
      target.first_member += one_if(!is_member);
      uint32_t& last = last_member[only_if(is_member, row_targets_[row])];
      in_order &= decorated.member >= last;
      last = decorated.member;
    }
    if (in_order && !module_.uses(Op::DecorationGroup)) return;
    for (const Target& target : table_.targets) sort_members(target);
  }

  void sort_members(const Target& target) const {
    const auto in_order = [](const Decorated& a, const Decorated& b) {
      return a.member != b.member ? a.member < b.member : a.inst < b.inst;
    };
    Decorated* first = table_.rows.data() + target.first_member;
    Decorated* last = table_.rows.data() + target.end;
    if (!std::is_sorted(first, last, in_order)) std::sort(first, last, in_order);
  }

  // Starts over, with the rows so far and those that the groups carry to their targets.
  void expand_groups() {
    const std::span<DecorationList> carried = module_.arena.filled(target_count_, DecorationList{});
    for (uint32_t row = 1; row < target_count_; ++row) {
      const Id id = targets_[row].id;
      if (module_.opcode_of(id) == Op::DecorationGroup) carried[row] = without_excess(id);
    }
    struct Application {
      Inst inst;
      DecorationList decorations;
    };
    Vec<Application> applications(module_.arena);
    size_t rows = row_count_;
    for (const InstIndex index : module_.section(Section::annotations)) {
      const Inst inst = module_.inst(index);
      if (!inst.is(Op::GroupDecorate, Op::GroupMemberDecorate)) continue;
      applications.push({inst, carried[table_.target_of_definition[module_.ids[inst.id(1)].inst]]});
      rows += applications.back().decorations.size() * (inst.size - 2U);
    }

    const std::span<const Decorated> direct = unsorted_.first(row_count_);
    for (uint32_t& target : table_.target_of_definition.cells) target = 0;
    reserve(rows);
    for (const Decorated& row : direct) add(row.kind, row.target, row.member, row.value, row.inst);
    for (const Application& application : applications)
      apply_group(application.inst, application.decorations);
    sort();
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
      for (const Decorated& row : decorations) {
        add(row.kind, inst.id(word), to_members ? member_index(inst.word(word + 1)) : row.member,
            row.value, row.inst);
      }
    }
  }

  Module& module_;
  DecorationTable& table_;
  std::span<Decorated> unsorted_;
  std::span<uint32_t> row_targets_;
  std::span<Target> targets_;
  uint32_t row_count_ = 0;
  uint32_t target_count_ = 0;
};

}  // namespace

void build_decorations(Module& module) { DecorationSorter(module).run(); }

}  // namespace spvet::decoding
