// Runs the checks that the `*.rules.inc` files hook in.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

void run_instruction_checks(Checker& checker, Inst inst);
void run_use_checks(Checker& checker, Inst user, uint32_t word);
void run_function_checks(Checker& checker);
void run_module_checks(Checker& checker);
void find_needs(Checker& checker, device::Needs& needs);

}  // namespace spvet
