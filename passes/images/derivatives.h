#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// That every entry point that reaches the instruction has neighbouring invocations to compare.
void check_derivative_use(Checker& checker, Inst inst);

}  // namespace spvet
