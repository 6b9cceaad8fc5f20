#include <algorithm>

#include "engine/base/sort.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

using Run = DecorationTable::Run;
using Target = DecorationTable::Target;

// A second copy shows a repeat. More would let a small module expand quadratically.
constexpr uint8_t kCopiesPerGroup = 2;

// A member index that collides with the marker is out of range either way.
uint32_t member_index(uint32_t word) { return std::min(word, Decorated::kNoMember - 1); }

// Compilers mostly write a target's decorations together, and then the rows need no sorting.
class Collector {
 public:
  [[gnu::always_inline]] Collector(Module& module, size_t most_rows)
      : module_(module),
        rows_(module.arena.uninitialized<Decorated>(most_rows).data()),
        targets_(
            module.arena.zeroed<Target>(std::min<size_t>(most_rows, module.insts.rows) + 1).data()),
        target_of_(module.arena.zeroed<uint32_t>(module.insts.rows)) {}

  [[gnu::always_inline]] void add(Decoration kind, Id id, uint32_t member, uint32_t value,
                                  InstIndex inst) {
    const InstIndex definition = module_.ids[id].inst;
    if (definition == InstIndex::none) return;
    rows_[row_count_] = {kind, id, member, value, inst};
    // NOLINTNEXTLINE(readability-simplify-subscript-expr)
    uint32_t& known = target_of_.data()[raw(definition)];
    known |= only_if(known == 0, target_count_ + 1);
    target_count_ = std::max(target_count_, known);
    Target& target = targets_[known];
    target.id = id;

    Run& run = target.runs[one_if(member != Decorated::kNoMember)];
    scatter_ |= uint64_t{run.count} * (row_count_ - run.end);
    if (member != Decorated::kNoMember) {
      scatter_ |= uint64_t{run.count} * one_if(member < last_member_);
      last_member_ = member;
    }
    uint64_t bit = uint64_t{1} << raw(kind) % 64;
    if (!DecorationTable::has_own_bit(kind)) [[unlikely]] {
      bit = DecorationTable::filter_bit(kind);
      module_.decoration_table.rare_kinds.add(kind, module_.arena);
    }
    run.end = ++row_count_;
    ++run.count;
    run.filter |= bit;
    module_.decoration_table.filter |= bit;
  }

  // False if the rows still have to be sorted.
  [[gnu::always_inline]] bool finish() const {
    DecorationTable& table = module_.decoration_table;
    table.rows = {rows_, row_count_};
    table.targets = {targets_, target_count_ + 1};
    table.target_of_definition.cells = target_of_;
    return scatter_ == 0;
  }

 private:
  Module& module_;
  Decorated* rows_;
  Target* targets_;
  std::span<uint32_t> target_of_;
  uint32_t row_count_ = 0;
  uint32_t target_count_ = 0;
  uint32_t last_member_ = 0;
  uint64_t scatter_ = 0;  // zero while each run has adjacent rows, in the order of its members
};

// `word` is the position of the Decoration operand.
[[gnu::always_inline]] inline void add_written(Collector& collector, Inst inst, uint32_t word) {
  const uint32_t member = word == 2 ? Decorated::kNoMember : member_index(inst.data[2]);
  collector.add(Decoration{inst.data[word]}, Id{inst.data[1]}, member,
                inst.data[word + one_if(inst.has(word + 1))], inst.index);
}

void sort_members(const DecorationTable& table, const Run& run) {
  const auto in_order = [](const Decorated& a, const Decorated& b) {
    return a.member != b.member ? a.member < b.member : a.inst < b.inst;
  };
  const std::span<Decorated> rows = table.rows.subspan(run.end - run.count, run.count);
  heap_sort(rows, in_order);
}

// A counting sort by target, which keeps the module's order.
void sort_rows(Module& module) {
  DecorationTable& table = module.decoration_table;
  uint32_t first = 0;
  for (Target& target : table.targets) {
    for (Run& run : target.runs) {
      run.end = first;
      first += run.count;
    }
  }
  const std::span<const Decorated> unsorted = table.rows;
  table.rows = module.arena.uninitialized<Decorated>(unsorted.size());
  for (const Decorated& row : unsorted) {
    Target& target = table.targets[table.target_of_definition[module.ids[row.target].inst]];
    table.rows[target.runs[one_if(row.is_member())].end++] = row;
  }
  for (const Target& target : table.targets) {
    if (target.members().count > 1) sort_members(table, target.members());
  }
}

DecorationList without_excess(Module& module, Id group) {
  uint8_t copies[kDecorationCount] = {};
  Vec<Decorated> kept(module.arena);
  for (const Decorated& decorated : module.decorations(group)) {
    const grammar::Entry* entry = grammar::find(decorated.kind);
    if (entry == nullptr) continue;
    uint8_t& count = copies[grammar::table(OperandKind::Decoration).row_of(*entry)];
    if (count == kCopiesPerGroup) continue;
    ++count;
    kept.push(decorated);
  }
  return {kept.span()};
}

void apply_group(Collector& collector, Inst inst, DecorationList decorations) {
  const bool to_members = inst.is(Op::GroupMemberDecorate);
  for (uint32_t word = 2; word < inst.size; word += to_members ? 2 : 1) {
    for (const Decorated& row : decorations) {
      collector.add(row.kind, inst.id(word),
                    to_members ? member_index(inst.word(word + 1)) : row.member, row.value,
                    row.inst);
    }
  }
}

// Starts over, with the rows so far and those that the groups carry to their targets.
void expand_groups(Module& module) {
  const DecorationTable& table = module.decoration_table;
  const std::span<DecorationList> carried =
      module.arena.filled(table.targets.size(), DecorationList{});
  for (size_t row = 1; row < table.targets.size(); ++row) {
    const Id id = table.targets[row].id;
    if (module.opcode_of(id) == Op::DecorationGroup) carried[row] = without_excess(module, id);
  }
  struct Application {
    Inst inst;
    DecorationList decorations;
  };
  Vec<Application> applications(module.arena);
  size_t rows = table.rows.size();
  for (const InstIndex index : module.section(Section::annotations)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::GroupDecorate, Op::GroupMemberDecorate)) continue;
    applications.push({inst, carried[table.target_of_definition[module.ids[inst.id(1)].inst]]});
    rows += applications.back().decorations.size() * (inst.size - 2U);
  }

  Collector collector(module, rows);
  for (const Decorated& row : table.rows) {
    collector.add(row.kind, row.target, row.member, row.value, row.inst);
  }
  for (const auto& [inst, decorations] : applications) apply_group(collector, inst, decorations);
  collector.finish();
  sort_rows(module);
}

}  // namespace

[[gnu::noinline]] void build_decorations(Module& module) {
  const InstRange annotations = module.section(Section::annotations);
  Collector collector(module, annotations.size());
  for (const InstIndex index : annotations) {
    const Inst inst = module.real_inst(index);
    if (inst.is(Op::Decorate)) {
      add_written(collector, inst, 2);
    } else if (inst.is(Op::MemberDecorate)) {
      add_written(collector, inst, 3);
    } else if (const uint32_t word = decoration_word(inst);
               word == 3 || inst.is(Op::DecorateId, Op::DecorateString)) {
      add_written(collector, inst, word);
    }
  }
  if (!collector.finish()) sort_rows(module);
  if (module.uses(Op::DecorationGroup)) expand_groups(module);
}

}  // namespace spvet::decoding
