// That an entry point lists the variables that it uses, and uses one block of push constants.
#include <algorithm>
#include <bit>
#include <utility>

#include "engine/analysis/entry_uses.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"
#include "passes/interfaces/use_summaries.h"

#include "passes/interfaces/static_use.rules.inc"

namespace spvet {
namespace {

// Usually every entry point lists all that it could use, and then no use can be wrong.
bool uses_matter(const Module& module, uint32_t fewest_listed) {
  const size_t unlistable = module.version >= 4 ? 0 : module.variables_but_interface.size();
  if (fewest_listed < module.global_variables.size() - unlistable) return true;
  uint32_t push_constants = 0;
  for (const InstIndex variable : module.variables_but_interface) {
    push_constants +=
        one_if(module.inst(variable).as<StorageClass>(3) == StorageClass::PushConstant);
  }
  return push_constants > 1;
}

class StaticUse {
 public:
  StaticUse(Checker& checker, const UseGraph& graph)
      : checker_(checker),
        module_(checker.module),
        uses_(module_, graph, checker.scratch, checker),
        listed_(module_, checker.scratch),
        reported_(module_, checker.scratch) {}

  void check(std::span<const EntryPoint> batch) {
    for_each_listed([](uint64_t& listed, uint64_t /*entry*/) { listed = 0; });
    batch_ = batch;
    for_each_listed([](uint64_t& listed, uint64_t entry) { listed |= entry; });
    uses_.find(batch);
    check_variables();
  }

 private:
  // Once for each variable, or the reports would number entry points times variables.
  struct Reported {
    bool unlisted;
    bool second_block;
  };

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

  StringOperand name_of_first(uint64_t entries) const {
    const EntryPoint& entry = batch_[static_cast<size_t>(std::countr_zero(entries))];
    return {module_.inst(entry.inst), entry.name_word};
  }

  void check_variables() {
    uint64_t with_push_constants = 0;
    for (const InstIndex variable : uses_.variables()) {
      const auto storage = module_.inst(variable).as<StorageClass>(3);
      const uint64_t used = uses_.users(variable);
      const uint64_t unlisted = used & ~listed_[variable];
      if (unlisted != 0 && is_listable(module_, storage) &&
          !std::exchange(reported_[variable].unlisted, true)) {
        checker_.report(rule::interface_unlisted, variable, name_of_first(unlisted), storage,
                        module_.result(variable));
      }
      if (storage != StorageClass::PushConstant) continue;
      const uint64_t again = used & with_push_constants;
      with_push_constants |= used;
      if (again != 0 && checker_.vulkan() && !module_.has(Capability::PushConstantBanksNV) &&
          !std::exchange(reported_[variable].second_block, true)) {
        checker_.report(rule::push_constants_used_twice, variable,
                        vuid::StandaloneSpirv_OpEntryPoint_06674, name_of_first(again),
                        module_.result(variable));
      }
    }
  }

  Checker& checker_;
  const Module& module_;
  EntryUses uses_;
  std::span<const EntryPoint> batch_;
  GlobalColumn<uint64_t> listed_;
  GlobalColumn<Reported> reported_;
};

}  // namespace

void check_statically_used_variables(Checker& checker, uint32_t fewest_listed) {
  if (checker.options.fast_paths && !uses_matter(checker.module, fewest_listed)) return;
  const UseGraph& graph = checker.facts.use_graph();
  std::span<const EntryPoint> left = checker.module.entry_points;
  if (left.size() > EntryUses::kBatchSize && checker.options.fast_paths) {
    left = entry_points_in_doubt(checker, graph);
  }
  StaticUse uses(checker, graph);
  while (!left.empty()) {
    const size_t count = std::min(left.size(), EntryUses::kBatchSize);
    uses.check(left.first(count));
    left = left.subspan(count);
  }
}

}  // namespace spvet
