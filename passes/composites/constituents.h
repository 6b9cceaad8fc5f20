// What instructions that build a composite ask of their operands, which start at word 3.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// One operand for each component, column, element or member; one in all for a cooperative matrix.
bool expect_constituents(Checker& checker, Inst inst);
// One operand that fits every component, column, element or member.
bool expect_replicated(Checker& checker, Inst inst);

}  // namespace spvet
