// Takes a checker through the instructions of a module.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// Everything outside the functions.
void walk_module_scope(Checker& checker);
void walk_function(Checker& checker, FunctionIndex index);

}  // namespace spvet
