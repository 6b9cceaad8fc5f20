// Clears entry points in linear time, if they use few variables or share one call tree.
#pragma once

#include "passes/checker.h"

namespace spvet {

// Those that may use a variable that they do not list, or two blocks of push constants.
// A use is indirect if it goes through an instruction at module scope.
std::span<const EntryPoint> entry_points_in_doubt(Checker& checker, bool has_indirect_uses);

}  // namespace spvet
