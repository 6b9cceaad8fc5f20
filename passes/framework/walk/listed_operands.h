// A shortcut of `check_operands` for any opcode, which follows the grammar's list of its operands.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// True if they are values, numbers and enumerants with nothing to report. Only then does it log the
// uses of global variables.
bool has_operands_as_listed(Checker& checker, Inst inst);

}  // namespace spvet
