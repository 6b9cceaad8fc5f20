// Lines and columns in debug information, against the text of their DebugSource.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet::extended {

// Each takes an instruction whose operands are of the right kinds.
void check_debug_line(Checker& checker, Inst inst);
// For a declaration with a source at `source_word`, and then a line and a column.
void check_debug_position(Checker& checker, Inst inst, uint32_t source_word);
void check_source_continuation(Checker& checker, Inst inst);

}  // namespace spvet::extended
