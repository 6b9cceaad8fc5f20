// What can be wrong with a caller's values, and with what follows from them.
#pragma once

#include "engine/analysis/specialization.h"
#include "passes/framework/checker.h"

#include "passes/framework/specialized_values.rules.inc"

namespace spvet {

inline constexpr Vuid kInvalidOnceSpecialized =
    vuid::VkPipelineShaderStageCreateInfo_pSpecializationInfo_06849;

void check_value_sizes(Checker& checker);
// Operations without a defined result, and the limit on folding.
void report_faults(Checker& checker, const folding::Folder& folder);

}  // namespace spvet
