// Copies the decorations of groups to their targets.
#include <algorithm>
#include <tuple>

#include "engine/base/sort.h"
#include "engine/decode/decoration_rows.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// A second copy shows a repeat, and a third shows nothing more.
constexpr uint32_t kCopies = 2;

// One word can apply hundreds of decorations, so the copies have a limit that follows the size.
constexpr uint64_t kCopiesInAnyModule = 2048;
constexpr uint64_t kCopiesPerWord = 8;
constexpr uint64_t kMostCopies = uint64_t{1} << 31;

// What a group gives each of its targets.
using Cargo = std::span<const Decorated>;

struct Application {
  InstIndex definition;  // of the target
  uint32_t member;
  uint32_t group;  // its row among the targets
  uint32_t rows;   // of the group's cargo

  auto key() const { return std::tuple(definition, member, group, rows); }
};

class GroupExpansion {
 public:
  explicit GroupExpansion(Module& module)
      : module_(module),
        table_(module.decoration_table),
        cargoes_(module.arena.zeroed<Cargo>(table_.targets.size())),
        applications_(module.arena) {
    Decorated* free_rows = module.arena.uninitialized<Decorated>(table_.rows.size()).data();
    for (size_t row = 1; row < cargoes_.size(); ++row) {
      if (module.opcode_of(table_.targets[row].id) != Op::DecorationGroup) continue;
      cargoes_[row] = load(table_.targets[row].own(), free_rows);
      free_rows += cargoes_[row].size();
    }
    for (const InstIndex index : module.section(Section::annotations)) {
      const Inst inst = module.real_inst(index);
      if (inst.is(Op::GroupDecorate, Op::GroupMemberDecorate)) list_applications(inst);
    }
  }

  uint64_t copies() const {
    uint64_t total = 0;
    for (const Application& applied : applications_) total += applied.rows;
    return total;
  }

  void drop_repeats() {
    heap_sort(applications_, {}, &Application::key);
    size_t kept = 0;
    for (const Application& applied : applications_) {
      if (kept < kCopies || applications_[kept - kCopies].key() != applied.key()) {
        applications_[kept++] = applied;
      }
    }
    applications_.truncate(kept);
  }

  void apply() const {
    const std::span<const Decorated> written = table_.rows;
    count_rows();
    const RowSorter sorter(module_);
    for (const Decorated& row : written) sorter.place(row);
    for (const Application& applied : applications_) {
      const Id target = table_.of_definition(applied.definition).id;
      for (const Decorated& row : carried(applied)) {
        sorter.place({row.kind, target, applied.member, row.value, row.inst});
      }
    }
    sorter.finish();
  }

 private:
  Cargo carried(const Application& applied) const {
    return cargoes_[applied.group].first(applied.rows);
  }

  Cargo load(const DecorationTable::Run& run, Decorated* rows) const {
    uint8_t copies_of_kind[kDecorationCount] = {};
    size_t count = 0;
    for (const Decorated& decorated : table_.list(run)) {
      const grammar::Entry* entry = grammar::find(decorated.kind);
      if (entry == nullptr) continue;
      uint8_t& loaded = copies_of_kind[grammar::table(OperandKind::Decoration).row_of(*entry)];
      if (loaded == kCopies) continue;
      ++loaded;
      rows[count++] = decorated;
    }
    return {rows, count};
  }

  void list_applications(Inst inst) {
    const uint32_t group = table_.target_of_definition[module_.ids[inst.id(1)].inst];
    // QUIRK(late-group-decoration): in spirv-val, a group gives only what it has got so far.
    const Cargo cargo = cargoes_[group];
    const auto rows = static_cast<uint32_t>(
        std::ranges::lower_bound(cargo, inst.index, {}, &Decorated::inst) - cargo.begin());
    if (rows == 0) return;
    const bool to_members = inst.is(Op::GroupMemberDecorate);
    for (uint32_t word = 2; word < inst.size; word += to_members ? 2 : 1) {
      const InstIndex definition = module_.ids[inst.id(word)].inst;
      const uint32_t member = to_members ? member_index(inst.word(word + 1)) : Decorated::kNoMember;
      applications_.push_if(definition != InstIndex::none, {definition, member, group, rows});
    }
  }

  // Adds the targets that only groups decorate.
  void count_rows() const {
    const std::span<const DecorationTable::Target> written = table_.targets;
    auto count = static_cast<uint32_t>(written.size());
    for (const Application& applied : applications_) {
      uint32_t& row = table_.target_of_definition[applied.definition];
      if (row == 0) row = count++;
    }
    table_.targets = module_.arena.zeroed<DecorationTable::Target>(count);
    std::ranges::copy(written, table_.targets.begin());
    for (const Application& applied : applications_) {
      DecorationTable::Target& target =
          table_.targets[table_.target_of_definition[applied.definition]];
      target.id = module_.result(applied.definition);
      DecorationTable::Run& run = target.runs[one_if(applied.member != Decorated::kNoMember)];
      run.count += applied.rows;
      for (const Decorated& row : carried(applied))
        run.filter |= DecorationTable::filter_bit(row.kind);
    }
  }

  Module& module_;
  DecorationTable& table_;
  std::span<Cargo> cargoes_;  // by row among the targets
  Vec<Application> applications_;
};

}  // namespace

bool expand_groups(Module& module, Reporter& reporter) {
  const uint64_t limit =
      std::min(kCopiesInAnyModule + kCopiesPerWord * module.words.size(), kMostCopies);
  GroupExpansion expansion(module);
  if (expansion.copies() > limit) expansion.drop_repeats();
  const uint64_t copies = expansion.copies();
  if (copies > limit)
    return reporter.report(rule::group_expansion_limit, kWholeModule, copies, limit);
  reporter.spend(copies);
  expansion.apply();
  return true;
}

}  // namespace spvet::decoding
