// Types that the specifications ask for and spirv-val does not.
#pragma once

#include "passes/checker.h"

namespace spvet {

// Like Checker's `wrong_result` and `wrong_operand`, under strict rules.
[[gnu::cold]] void inexact_result(Checker& checker, Inst inst, Arg wanted);
[[gnu::cold]] void inexact_operand(Checker& checker, Inst inst, uint32_t word, Arg wanted);

}  // namespace spvet
