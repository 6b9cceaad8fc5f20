// Applies random steps.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tools/transform/steps.h"

namespace spvet::transform {

// Returns the steps taken: `count`, helpers included, or fewer if no more can be found. An empty
// `only` stands for every kind. They depend on the arguments alone, not on the platform.
std::vector<Step> generate(Variant& variant, uint64_t seed, uint32_t count,
                           std::span<const Kind> only = {});

}  // namespace spvet::transform
