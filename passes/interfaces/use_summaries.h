// Clears entry points in linear time, if they use few variables or share one call tree.
#pragma once

#include "engine/analysis/use_graph.h"
#include "passes/framework/checker.h"

namespace spvet {

// Those that may use a variable that they do not list, or two blocks of push constants.
std::span<const EntryPoint> entry_points_in_doubt(Checker& checker, const UseGraph& graph);

}  // namespace spvet
