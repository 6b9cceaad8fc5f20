#include "passes/interfaces/use_summaries.h"

#include <algorithm>

#include "engine/base/sort.h"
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

bool matters(const Module& module, InstIndex variable) {
  const StorageClass storage = storage_of(module, variable);
  return is_listable(module, storage) || storage == StorageClass::PushConstant;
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
    found_.push_if(matters(module_, variable), variable);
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

// What one entry point lists.
class Listing {
 public:
  explicit Listing(Checker& checker)
      : module_(checker.module), last_lister_(module_, checker.scratch) {}

  void read(const EntryPoint& entry) {
    entry_ = entry.inst;
    for (const uint32_t id : module_.inst(entry.inst).words(entry.interface_word)) {
      const InstIndex variable = module_.ids[Id{id}].inst;
      if (InstIndex* lister = last_lister_.find(variable)) *lister = entry_;
    }
  }

  // Whether it may use them all. It takes no longer than the list, but for repeats.
  bool allows(std::span<const InstIndex> variables) const {
    InstIndex push_constants = InstIndex::none;
    for (const InstIndex variable : variables) {
      const StorageClass storage = storage_of(module_, variable);
      if (is_listable(module_, storage) && last_lister_.get(variable) != entry_) return false;
      if (storage != StorageClass::PushConstant) continue;
      if (!is_one_of(push_constants, InstIndex::none, variable)) return false;
      push_constants = variable;
    }
    return true;
  }

 private:
  const Module& module_;
  GlobalColumn<InstIndex> last_lister_;
  InstIndex entry_ = InstIndex::none;
};

// The variables that matter in functions that are called or serve several entry points. An entry
// point can use no more than these and those of its own function, and over one call tree it uses
// just those.
class SharedUses {
 public:
  SharedUses(Checker& checker, bool with_module_scope)
      : checker_(checker),
        users_{checker.scratch.zeroed<uint32_t>(checker.module.functions.cells.size())},
        variables_(checker.scratch) {
    const Module& module = checker.module;
    for (const EntryPoint& entry : module.entry_points) ++users_[entry.function];
    for (const FunctionIndex function : module.all_functions()) {
      for (const Call& call : module.functions[function].calls) users_[call.callee] = kSeveral;
    }
    for (const FunctionIndex function : module.all_functions()) {
      if (users_[function] >= kSeveral) add_uses(function);
    }
    if (with_module_scope) add_uses(FunctionIndex::none);
    heap_sort(variables_);
    variables_.truncate(static_cast<uint32_t>(std::unique(variables_.begin(), variables_.end()) -
                                              variables_.begin()));
  }

  bool are_allowed(const Listing& listing, FunctionIndex function) {
    const uint32_t shared = variables_.size();
    if (users_[function] < kSeveral) add_uses(function);
    const bool allowed = listing.allows(variables_.span());
    variables_.truncate(shared);
    return allowed;
  }

 private:
  static constexpr uint32_t kSeveral = 2;

  void add_uses(FunctionIndex function) {
    for (const VariableUse& use : checker_.variable_uses(function)) {
      const InstIndex variable = checker_.module.ids[use.variable].inst;
      variables_.push_if(matters(checker_.module, variable), variable);
    }
  }

  Checker& checker_;
  Column<FunctionIndex, uint32_t> users_;  // a callee counts as having several
  Vec<InstIndex> variables_;
};

}  // namespace

std::span<const EntryPoint> entry_points_in_doubt(Checker& checker, bool has_indirect_uses) {
  Listing listing(checker);
  SharedUses shared(checker, has_indirect_uses);
  std::optional<Summaries> summaries;
  Vec<EntryPoint> in_doubt(checker.scratch);
  for (const EntryPoint& entry : checker.module.entry_points) {
    listing.read(entry);
    if (shared.are_allowed(listing, entry.function)) continue;
    if (!has_indirect_uses) {
      if (!summaries) summaries.emplace(checker);
      const Summary& summary = (*summaries)[entry.function];
      if (summary.is_complete && listing.allows(summary.variables)) continue;
    }
    in_doubt.push(entry);
  }
  return in_doubt.span();
}

}  // namespace spvet
