// Turns what the checks reported into what the caller sees.
#pragma once

#include <span>

#include "engine/diagnostics/diagnostic.h"
#include "engine/options.h"

namespace spvet {

Level level_of(const Diagnostic& diagnostic, std::span<const LevelOverride> levels);

// In place: drops repeats, and sorts by instruction, rule and arguments, so that the order in which
// threads reported does not show.
std::span<Diagnostic> merge_diagnostics(std::span<Diagnostic> reported);

}  // namespace spvet
