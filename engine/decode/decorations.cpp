#include <algorithm>

#include "engine/base/compiler.h"
#include "engine/base/sort.h"
#include "engine/base/tasks.h"
#include "engine/decode/decoration_rows.h"
#include "engine/decode/steps.h"
#include "engine/module/string_decorations.h"

namespace spvet::decoding {
namespace {

using Run = DecorationTable::Run;
using Target = DecorationTable::Target;

// Compilers mostly write a target's decorations together, and then the rows need no sorting.
class Collector {
 public:
  SPVET_ALWAYS_INLINE Collector(Module& module, size_t most_rows, const Executor& executor)
      : module_(module),
        rows_(module.arena.uninitialized<Decorated>(most_rows).data()),
        targets_(
            module.arena.zeroed<Target>(std::min<size_t>(most_rows, module.insts.rows) + 1).data()),
        target_of_(module.arena.uninitialized<uint32_t>(module.insts.rows)) {
    clear_memory(executor, std::as_writable_bytes(target_of_));
  }

  SPVET_ALWAYS_INLINE void add(Decoration kind, Id id, uint32_t member, uint32_t value,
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
    counts_ |= run.count++;
    run.filter |= bit;
    module_.decoration_table.filter |= bit;
  }

  bool may_have_long_list() const { return counts_ >= DecorationIndex::kLongestWithout; }

  // False if the rows still have to be sorted.
  SPVET_ALWAYS_INLINE bool finish() const {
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
  uint32_t counts_ = 0;   // the bits of every count that a run has outgrown
  uint64_t scatter_ = 0;  // zero while each run has adjacent rows, in the order of its members
};

// The commonest decorations of shaders, whose operands need no look at the grammar. `word` is the
// position of the Decoration operand.
SPVET_ALWAYS_INLINE inline bool is_usual_in_shaders(const Module& module, Inst inst,
                                                    uint32_t word) {
  using enum Decoration;
  constexpr uint64_t kBare = bits_of(RelaxedPrecision, Block, NoPerspective, Flat, Restrict,
                                     NonWritable, NonReadable, RowMajor, ColMajor);
  constexpr uint64_t kWithNumber =
      bits_of(ArrayStride, MatrixStride, Location, Binding, DescriptorSet, Offset);
  return all_hold(module.ids[Id{inst.data[1]}].inst > inst.index, inst.size <= word + 2,
                  is_among(inst.data[word], choose(inst.size == word + 2, kWithNumber, kBare)));
}

SPVET_ALWAYS_INLINE inline void add_written(Collector& collector, Inst inst, uint32_t word) {
  const uint32_t member = word == 2 ? Decorated::kNoMember : member_index(inst.data[2]);
  collector.add(Decoration{inst.data[word]}, Id{inst.data[1]}, member,
                inst.data[word + one_if(inst.has(word + 1))], inst.index);
}

// QUIRK(string-form-ignored): in spirv-val, the string forms apply no other decoration.
bool is_rare_decoration(Inst inst) {
  return inst.is(Op::DecorateId, Op::MemberDecorateIdEXT) ||
         (inst.is(Op::DecorateString, Op::MemberDecorateString) &&
          takes_only_strings(inst.as<Decoration>(decoration_word(inst))));
}

SPVET_NOINLINE void sort_rows(Module& module) {
  const std::span<const Decorated> unsorted = module.decoration_table.rows;
  RowSorter sorter(module);
  for (const Decorated& row : unsorted) sorter.place(row);
  sorter.finish();
}

// Members are found by halving, and a filter bit of its own says whether any has a decoration.
bool needs_index(const DecorationTable& table, const Run& run) {
  constexpr uint32_t kLongest = DecorationIndex::kLongestWithout;
  if (run.count <= kLongest) return false;
  const DecorationList rows = table.list(run);
  bool is_long = (run.filter >> DecorationTable::kSharedBit) != 0;
  for (size_t row = kLongest; row < rows.size(); ++row) {
    is_long |= rows[row].member == rows[row - kLongest].member;
  }
  return is_long;
}

SPVET_NOINLINE void index_long_lists(Module& module) {
  DecorationTable& table = module.decoration_table;
  Vec<const Decorated*> rows(module.arena);
  for (const Target& target : table.targets) {
    for (const Run& run : target.runs) {
      if (!needs_index(table, run)) continue;
      for (const Decorated& row : table.list(run)) rows.push(&row);
    }
  }
  heap_sort(rows, [](const Decorated* a, const Decorated* b) {
    return a->kind != b->kind ? a->kind < b->kind : a < b;
  });
  table.index.rows = rows.span();
}

}  // namespace

SPVET_NOINLINE bool build_decorations(Module& module, const Index& found, Reporter& reporter) {
  const InstRange annotations = module.section(Section::annotations);
  Collector collector(module, annotations.size(), found.executor);
  InstIndex* const unusual = module.arena.uninitialized<InstIndex>(annotations.size()).data();
  size_t count = 0;
  for (const InstIndex index : annotations) {
    const Inst inst = module.real_inst(index);
    unusual[count] = index;
    if (inst.is(Op::Decorate)) {
      count += one_if(!is_usual_in_shaders(module, inst, 2));
      add_written(collector, inst, 2);
    } else if (inst.is(Op::MemberDecorate)) {
      count += one_if(!is_usual_in_shaders(module, inst, 3));
      add_written(collector, inst, 3);
    } else {
      ++count;
      if (is_rare_decoration(inst)) add_written(collector, inst, decoration_word(inst));
    }
  }
  module.decoration_table.unusual = {unusual, count};
  if (!collector.finish() || !found.fast_paths) sort_rows(module);
  const bool has_groups = module.uses(Op::DecorationGroup);
  if (has_groups && !expand_groups(module, reporter)) return false;
  if (has_groups || collector.may_have_long_list()) index_long_lists(module);
  return true;
}

}  // namespace spvet::decoding
