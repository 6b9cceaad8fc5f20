// From what --specialize or a stage says to the values of one module's constants.
#pragma once

#include <span>
#include <vector>

#include "tools/cli/report.h"
#include "tools/cli/settings.h"
#include "tools/cli/spec_constants.h"

namespace spvet::cli {

// Sorted by id. Throws BadValue if a value that counts does not fit its constant.
std::vector<SpecValue> specialize(std::span<const Assignment> assignments,
                                  std::span<const SpecConstant> constants, KeysFound& found);

}  // namespace spvet::cli
