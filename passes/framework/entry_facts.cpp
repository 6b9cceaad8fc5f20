#include "passes/framework/entry_facts.h"

#include <algorithm>

namespace spvet {
namespace {

struct AllOutputEffects {
  explicit AllOutputEffects(Checker& checker)
      : of(find_output_effects(checker.module, checker.kept, checker)) {}

  Column<FunctionIndex, OutputEffects> of;
};

}  // namespace

void EntryFacts::enter(uint32_t index) {
  index_ = index;
  has_variables_ = false;
}

std::span<const InstIndex> EntryFacts::used_variables() {
  if (has_variables_) return variables_.span();
  const Module& module = checker_.module;
  if (uses_ == nullptr) {
    uses_ =
        checker_.kept.make<EntryUses>(module, checker_.facts.use_graph(), checker_.kept, checker_);
  }
  const uint32_t place = index_ % EntryUses::kBatchSize;
  if (batch_ != index_ - place) {
    batch_ = index_ - place;
    const std::span<const EntryPoint> rest = module.entry_points.subspan(batch_);
    uses_->find(rest.first(std::min(rest.size(), EntryUses::kBatchSize)));
  }
  if (index_ != 0) checker_.spend(uses_->variables().size());
  variables_.truncate(0);
  for (const InstIndex variable : uses_->variables()) {
    variables_.push_if((uses_->users(variable) >> place & 1) != 0, variable);
  }
  has_variables_ = true;
  return variables_.span();
}

const OutputEffects& EntryFacts::output_effects() const {
  return checker_.memo<AllOutputEffects>().of[point().function];
}

}  // namespace spvet
