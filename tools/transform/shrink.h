// Cuts a record down to the steps that a failure needs.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tools/transform/steps.h"

namespace spvet::transform {

using FailureTest = std::function<bool(std::span<const uint32_t> module)>;

// The variant of `steps` must fail. So does that of the result, but not once any one step is cut.
std::vector<Step> shrink(const Source& source, std::vector<Step> steps, const FailureTest& fails);

}  // namespace spvet::transform
