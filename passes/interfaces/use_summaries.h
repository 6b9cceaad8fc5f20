// Clears entry points that use few variables in linear time, however much code they share.
#pragma once

#include "passes/checker.h"

namespace spvet {

// Those that may directly use a variable that they do not list, or two blocks of push constants.
std::span<const EntryPoint> entry_points_in_doubt(Checker& checker);

}  // namespace spvet
