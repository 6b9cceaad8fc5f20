// From what --specialize says to the values of one module's constants.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tools/cli/report.h"
#include "tools/cli/settings.h"

namespace spvet::cli {

// Sorted by id. Throws BadValue if a value that counts does not fit its constant.
std::vector<SpecValue> specialize(std::span<const Assignment> assignments, std::string_view module,
                                  KeysFound& found);

}  // namespace spvet::cli
