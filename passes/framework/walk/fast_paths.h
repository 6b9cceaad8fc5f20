// The loop over instructions, with its shortcuts for the common opcodes.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// Checks each instruction's operands and then runs its opcode's checks.
void check_instructions(Checker& checker, InstRange range);
// The same, for all sections before the functions.
void check_before_functions(Checker& checker);

}  // namespace spvet
