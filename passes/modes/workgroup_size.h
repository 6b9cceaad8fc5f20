// The size of a workgroup, which the WorkgroupSize built-in gives or else an execution mode.
#pragma once

#include "passes/checker.h"
#include "passes/modes/mode_sets.h"

namespace spvet {

bool has_workgroup_size_builtin(Checker& checker);

// Whether any function has the mode.
bool has_local_size_id(Checker& checker);

void check_workgroup_size(Checker& checker, const ModeSet& modes);

// For the definition of an id with the WorkgroupSize built-in.
void check_workgroup_size_constant(Checker& checker, Inst constant);

}  // namespace spvet
