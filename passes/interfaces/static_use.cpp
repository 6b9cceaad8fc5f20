// The variables that an entry point's call tree uses. Entry points are taken 64 at a time, a bit
// each, and a batch visits only the functions that it reaches.
#include <algorithm>
#include <bit>

#include "engine/base/sort.h"
#include "passes/checker.h"
#include "passes/interfaces/global_uses.h"
#include "passes/interfaces/steps.h"
#include "passes/interfaces/use_summaries.h"

#include "passes/interfaces/static_use.rules.inc"

namespace spvet {
namespace {

constexpr size_t kBatchSize = 64;

// Usually every entry point lists all that it could use, and then no use can be wrong.
bool uses_matter(const Module& module, uint32_t fewest_listed) {
  const size_t unlistable = module.version >= 4 ? 0 : module.variables_but_interface.size();
  if (fewest_listed < module.global_variables.size() - unlistable) return true;
  if (!module.pointer_storages.may_have(StorageClass::PushConstant)) return false;
  uint32_t push_constants = 0;
  for (const InstIndex variable : module.variables_but_interface) {
    push_constants +=
        one_if(module.inst(variable).as<StorageClass>(3) == StorageClass::PushConstant);
  }
  return push_constants > 1;
}

class StaticUse {
 public:
  explicit StaticUse(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        listed_(module_, checker.scratch),
        used_(module_, checker.scratch),
        reach_(make_function_bits(module_, checker.scratch)),
        reached_(checker.scratch),
        variables_(checker.scratch) {}

  void check(std::span<const EntryPoint> batch) {
    batch_ = batch;
    find_functions();
    for_each_listed([](uint64_t& listed, uint64_t entry) { listed |= entry; });
    for (const FunctionIndex function : reached_) {
      for (const VariableUse& use : checker_.variable_uses(function))
        note_use(module_.ids[use.variable].inst, reach_[function]);
    }
    if (may_use_unlisted_indirectly()) note_indirect_uses();
    check_variables();
  }

  // An initializer or debug information may name a variable that no function does.
  bool may_use_unlisted_indirectly() {
    if (!has_indirect_uses_) has_indirect_uses_ = find_indirect_uses();
    return *has_indirect_uses_;
  }

  void forget_batch() {
    for_each_listed([](uint64_t& listed, uint64_t /*entry*/) { listed = 0; });
    for (const InstIndex variable : variables_) *used_.find(variable) = 0;
    for (const FunctionIndex function : reached_) reach_[function] = 0;
    variables_.truncate(0);
    reached_.truncate(0);
  }

 private:
  template <class Visit>
  void for_each_listed(Visit visit) {
    uint64_t bit = 1;
    for (const EntryPoint& entry : batch_) {
      for (const uint32_t id : module_.inst(entry.inst).words(entry.interface_word)) {
        if (uint64_t* listed = listed_.find(module_.ids[Id{id}].inst)) visit(*listed, bit);
      }
      bit <<= 1;
    }
  }

  // Whether the function gains a bit.
  bool reach(FunctionIndex function, uint64_t entries) {
    if (function == FunctionIndex::none || (entries & ~reach_[function]) == 0) return false;
    reached_.push_if(reach_[function] == 0, function);
    reach_[function] |= entries;
    return true;
  }

  void find_functions() {
    for (size_t index = 0; index < batch_.size(); ++index)
      reach(batch_[index].function, uint64_t{1} << index);
    if (!module_.uses(Op::FunctionCall)) return;
    uint32_t visited = 0;
    while (visited < reached_.size()) {
      const FunctionIndex caller = reached_[visited++];
      for (const Call& call : module_.functions[caller].calls) reach(call.callee, reach_[caller]);
    }
    if (batch_.size() > 1) settle_bits();
  }

  // With callers first, one visit each is enough unless there is recursion.
  void settle_bits() {
    if (rank_.cells.empty()) {
      rank_.cells = checker_.scratch.uninitialized<uint32_t>(module_.functions.cells.size());
      uint32_t next_rank = 0;
      for (const FunctionIndex function : module_.callees_first) rank_[function] = next_rank++;
    }
    const Arena::Mark mark = checker_.scratch.mark();
    Vec<FunctionIndex> pending(checker_.scratch);
    for (const FunctionIndex function : reached_) pending.push(function);
    heap_sort(pending, [&](FunctionIndex a, FunctionIndex b) { return rank_[a] < rank_[b]; });
    uint32_t lowest_visited = ~0U;
    while (!pending.empty()) {
      const FunctionIndex caller = pending.pop();
      lowest_visited = std::min(lowest_visited, rank_[caller]);
      for (const Call& call : module_.functions[caller].calls) {
        if (call.callee == FunctionIndex::none || (reach_[caller] & ~reach_[call.callee]) == 0)
          continue;
        reach_[call.callee] |= reach_[caller];
        pending.push_if(rank_[call.callee] >= lowest_visited, call.callee);
      }
    }
    checker_.scratch.rewind(mark);
  }

  void note_use(InstIndex variable, uint64_t entries) {
    uint64_t* used = used_.find(variable);
    if (used == nullptr) return;
    variables_.push_if(*used == 0, variable);
    *used |= entries;
  }

  StorageClass storage_of(InstIndex variable) const {
    return module_.inst(variable).as<StorageClass>(3);
  }

  bool must_be_listed(InstIndex variable) const {
    return is_listable(module_, storage_of(variable));
  }

  // Debug information is the usual case, and functions can reach it only by extended instructions.
  bool find_indirect_uses() {
    const std::span<const VariableUse> uses = checker_.variable_uses(FunctionIndex::none);
    InstIndex first_user = InstIndex::none;
    for (const VariableUse& use : uses) {
      if (!must_be_listed(module_.ids[use.variable].inst)) continue;
      if (module_.insts.opcode[use.inst] != Op::ExtInst) return true;
      if (module_.entry_points.size() == 1 && listed_.get(module_.ids[use.variable].inst) != 0)
        continue;
      if (first_user == InstIndex::none) first_user = use.inst;
    }
    if (first_user == InstIndex::none) return false;
    const GlobalColumn<bool> is_user(module_, checker_.scratch);
    for (const VariableUse& use : uses) {
      if (bool* cell = is_user.find(use.inst)) *cell = true;
    }
    for (const InstIndex index : InstRange{first_user, module_.all_insts().last}) {
      if (!is_one_of(module_.insts.opcode[index], Op::ExtInst, Op::ExtInstWithForwardRefsKHR))
        continue;
      for (const uint32_t id : module_.inst(index).words(5)) {
        if (is_user.get(module_.ids[Id{id}].inst)) return true;
      }
    }
    return false;
  }

  void note_indirect_uses() {
    const GlobalColumn<uint64_t> needed(module_, checker_.scratch);
    for (const FunctionIndex function : reached_) {
      for (const InstIndex user : module_.functions[function].insts) {
        for_each_dependency(module_, user, [&](InstIndex definition) {
          if (uint64_t* entries = needed.find(definition)) *entries |= reach_[function];
        });
      }
    }
    spread_to_dependencies(module_, needed,
                           [](uint64_t& entries, uint64_t more) { entries |= more; });
    for (const InstIndex variable : module_.global_variables) {
      if (needed.get(variable) != 0) note_use(variable, needed.get(variable));
    }
  }

  StringOperand name_of_first(uint64_t entries) const {
    const EntryPoint& entry = batch_[static_cast<size_t>(std::countr_zero(entries))];
    return {module_.inst(entry.inst), entry.name_word};
  }

  void check_variables() {
    uint64_t with_push_constants = 0;
    for (const InstIndex variable : variables_) {
      const uint64_t used = used_.get(variable);
      const uint64_t unlisted = used & ~listed_.get(variable);
      if (unlisted != 0 && must_be_listed(variable)) {
        checker_.report(rule::interface_unlisted, variable, name_of_first(unlisted),
                        storage_of(variable), module_.result(variable));
      }
      if (storage_of(variable) != StorageClass::PushConstant) continue;
      const uint64_t again = used & with_push_constants;
      with_push_constants |= used;
      if (again != 0 && checker_.vulkan() && !module_.has(Capability::PushConstantBanksNV)) {
        checker_.report(rule::push_constants_used_twice, variable, Vuid{6674}, name_of_first(again),
                        module_.result(variable));
      }
    }
  }

  Checker& checker_;
  const Module& module_;
  std::span<const EntryPoint> batch_;
  GlobalColumn<uint64_t> listed_;
  GlobalColumn<uint64_t> used_;
  FunctionBits reach_;
  Column<FunctionIndex, uint32_t> rank_;
  Vec<FunctionIndex> reached_;
  Vec<InstIndex> variables_;  // those in use
  std::optional<bool> has_indirect_uses_;
};

}  // namespace

void check_statically_used_variables(Checker& checker, uint32_t fewest_listed) {
  if (!uses_matter(checker.module, fewest_listed)) return;
  std::span<const EntryPoint> left = checker.module.entry_points;

  StaticUse uses(checker);
  if (left.size() > kBatchSize)
    left = entry_points_in_doubt(checker, uses.may_use_unlisted_indirectly());
  for (; left.size() > kBatchSize; left = left.subspan(kBatchSize)) {
    checker.spend(checker.module.words.size());
    uses.check(left.first(kBatchSize));
    uses.forget_batch();
  }
  uses.check(left);
}

}  // namespace spvet
