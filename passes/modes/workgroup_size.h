// The size of a workgroup, which the WorkgroupSize built-in gives or else an execution mode.
#pragma once

#include "passes/framework/checker.h"
#include "passes/modes/mode_sets.h"

namespace spvet {

bool has_workgroup_size_builtin(Checker& checker);

// Whether any function has the mode.
bool has_local_size_id(Checker& checker);

void check_workgroup_size(Checker& checker, const ModeSet& modes);

}  // namespace spvet
