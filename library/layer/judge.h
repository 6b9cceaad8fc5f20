// Tells a module's own faults from those that only the device, specialization or a pipeline brings
// out. The first are errors as in spirv-val; the others are warnings, unless the user denies them.
#pragma once

#include <memory>
#include <vector>

#include "library/core/internal/engine.h"
#include "library/layer/findings.h"
#include "library/layer/parts.h"
#include "library/layer/settings.h"

namespace spvet::layer {

struct Judgement {
  std::vector<Finding> findings;             // whatever the use
  std::shared_ptr<const Analysis> analysis;  // null only if the cache was asked
  bool is_from_cache = false;
};

// For any number of threads, each with a validator that it made.
class Judge {
 public:
  // Warns of a level that it cannot set.
  Judge(api::DeviceHandle device, const std::vector<RuleLevel>& levels);

  // These throw std::bad_alloc. The validator is of no more use then.
  api::ValidatorHandle make_validator() const { return api::create_validator(together_); }
  // The values must be readable. If it `asks_cache`, code without findings gets no analysis.
  Judgement judge(spvet_validator& validator, const void* code, size_t size,
                  const VkSpecializationInfo* values, bool asks_cache) const;
  // Adds a finding if it cannot.
  bool can_read(spvet_validator& validator, const VkSpecializationInfo& values,
                std::vector<Finding>& findings) const;
  std::vector<Finding> judge(spvet_validator& validator, const Parts& parts) const;

 private:
  void add_level(const LevelOverride& chosen);
  Level late_level_of(Diagnostic diagnostic) const;
  void add_late_findings(spvet_validator& validator, std::span<const Diagnostic> own,
                         std::vector<Finding>& sure, Analysis& analysis) const;

  api::DeviceHandle device_;
  std::vector<LevelOverride> own_levels_;
  std::vector<LevelOverride> late_levels_;     // of what the device or the values bring out
  std::vector<LevelOverride> lenient_levels_;  // the same without errors, which would hide others
  Options together_;                           // passes nearly every module in one validation
  Options summarizing_;                        // the same, past the cache
  Options alone_;
  Options lenient_;
};

}  // namespace spvet::layer
