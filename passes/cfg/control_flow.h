// The parts of `check_control_flow` for structured functions, in order, and the rules they share.
#pragma once

#include "engine/cfg/structure.h"
#include "passes/framework/checker.h"

#include "passes/cfg/branches.rules.inc"
#include "passes/cfg/headers.rules.inc"

namespace spvet {

// True only if neither the checks below nor those on merge blocks and depth would report anything.
bool is_plainly_nested(Checker& checker);
// Headers, merge blocks and back edges. False if the constructs are not well defined.
bool check_declarations(Checker& checker, const Structure& structure);
void check_selections(Checker& checker, const Structure& structure);
// Entries and exits. False if any is wrong.
bool check_constructs(Checker& checker, const Structure& structure);
void check_cases(Checker& checker, const Structure& structure);

}  // namespace spvet
