#include "passes/interfaces/use_summaries.h"

#include <algorithm>

#include "passes/interfaces/global_uses.h"
#include "passes/interfaces/steps.h"

namespace spvet {
namespace {

constexpr uint32_t kSummaryLimit = 64;

// The variables that matter in a function's call tree, if there are few.
struct Summary {
  std::span<const InstIndex> variables;
  bool is_complete;
};

StorageClass storage_of(const Module& module, InstIndex variable) {
  return module.inst(variable).as<StorageClass>(3);
}

class Summaries {
 public:
  explicit Summaries(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        summaries_{checker.scratch.zeroed<Summary>(module_.functions.cells.size())},
        last_user_(module_, checker.scratch),
        found_(checker.scratch) {
    for (const FunctionIndex function : module_.callees_first)
      summaries_[function] = summarize(function);
  }

  const Summary& operator[](FunctionIndex function) const { return summaries_[function]; }

 private:
  void add(InstIndex variable, FunctionIndex user) {
    FunctionIndex* last_user = last_user_.find(variable);
    if (last_user == nullptr || *last_user == user) return;
    *last_user = user;
    const StorageClass storage = storage_of(module_, variable);
    found_.push_if(is_listable(module_, storage) || storage == StorageClass::PushConstant,
                   variable);
  }

  Summary summarize(FunctionIndex function) {
    found_.truncate(0);
    for (const VariableUse& use : checker_.variable_uses(function))
      add(module_.ids[use.variable].inst, function);
    Summary largest{{}, true};
    for (const Call& call : module_.functions[function].calls) {
      const Summary& callee = summaries_[call.callee];
      if (!callee.is_complete) return {};
      for (const InstIndex variable : callee.variables) add(variable, function);
      if (callee.variables.size() > largest.variables.size()) largest = callee;
    }
    if (found_.size() > kSummaryLimit) return {};
    if (found_.size() == largest.variables.size()) return largest;
    const std::span<InstIndex> variables = checker_.scratch.uninitialized<InstIndex>(found_.size());
    std::copy(found_.begin(), found_.end(), variables.begin());
    return {variables, true};
  }

  Checker& checker_;
  const Module& module_;
  Column<FunctionIndex, Summary> summaries_;
  GlobalColumn<FunctionIndex> last_user_;
  Vec<InstIndex> found_;
};

}  // namespace

std::span<const EntryPoint> entry_points_in_doubt(Checker& checker) {
  const Module& module = checker.module;
  const Summaries summaries(checker);
  const GlobalColumn<InstIndex> last_lister(module, checker.scratch);
  Vec<EntryPoint> in_doubt(checker.scratch);
  for (const EntryPoint& entry : module.entry_points) {
    for (const uint32_t id : module.inst(entry.inst).words(entry.interface_word)) {
      if (InstIndex* lister = last_lister.find(module.ids[Id{id}].inst)) *lister = entry.inst;
    }
    const Summary& summary = summaries[entry.function];
    bool has_unlisted = false;
    uint32_t push_constants = 0;
    for (const InstIndex variable : summary.variables) {
      const StorageClass storage = storage_of(module, variable);
      has_unlisted |= is_listable(module, storage) && last_lister.get(variable) != entry.inst;
      push_constants += storage == StorageClass::PushConstant ? 1 : 0;
    }
    in_doubt.push_if(!summary.is_complete || has_unlisted || push_constants > 1, entry);
  }
  return in_doubt.span();
}

}  // namespace spvet
