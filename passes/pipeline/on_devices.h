// What a pipeline asks of a device beyond its modules. Each is for
// PipelineChecker::for_each_device.
#pragma once

#include "passes/pipeline/phrases.h"

#include "passes/pipeline/on_devices.rules.inc"

namespace spvet::pipeline {

using device::Device;
using device::Key;

// For a use of the feature, such as "a required subgroup size".
inline void expect_feature(PipelineChecker& checker, const Device& on, Key feature, Vuid vuid,
                           const Sides& sides, const Phrase& use) {
  if (!on.has(feature)) checker.report(rule::pipeline_feature, vuid, sides, feature, use, on);
}

// For an amount of something, such as "descriptor sets".
inline void expect_at_most(PipelineChecker& checker, const Device& on, Key limit, Vuid vuid,
                           const Sides& sides, int64_t amount, const Phrase& what) {
  if (amount > on[limit])
    checker.report(rule::pipeline_limit, vuid, sides, amount, what, on, on[limit], limit);
}

}  // namespace spvet::pipeline
