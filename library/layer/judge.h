// Tells a module's own faults from those that only the device or specialization brings out. The
// first are errors as in spirv-val; the others are warnings, unless the user denies them.
#pragma once

#include <vector>

#include "library/core/internal/engine.h"
#include "library/layer/findings.h"
#include "library/layer/settings.h"

namespace spvet::layer {

struct Judgement {
  std::vector<Finding> findings;
  PendingFindings pending;  // empty if the use was known
  bool is_from_cache = false;
};

// For any number of threads, each with a validator that it made.
class Judge {
 public:
  // Warns of a level that it cannot set.
  Judge(api::DeviceHandle device, const std::vector<RuleLevel>& levels);

  // These throw std::bad_alloc. The validator is of no more use then.
  api::ValidatorHandle make_validator() const { return api::create_validator(together_); }
  Judgement judge(spvet_validator& validator, const void* code, size_t size, const Use* use) const;

 private:
  void add_level(const LevelOverride& chosen);
  Level late_level_of(Diagnostic diagnostic) const;
  void add_late_findings(const spvet_validator& validator, std::span<const Diagnostic> own,
                         Judgement& judgement) const;
  void add_bad_values(spvet_result result, Judgement& judgement) const;

  api::DeviceHandle device_;
  std::vector<LevelOverride> own_levels_;
  std::vector<LevelOverride> late_levels_;     // of what the device or the values bring out
  std::vector<LevelOverride> lenient_levels_;  // the same without errors, which would hide others
  Options together_;                           // passes nearly every module in one validation
  Options alone_;
  Options lenient_;
};

}  // namespace spvet::layer
