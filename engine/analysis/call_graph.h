// Questions about the call graph that take linear time however many entry points there are.
#pragma once

#include <cstdint>

#include "engine/module/module.h"

namespace spvet {

using FunctionBits = Column<FunctionIndex, uint64_t>;

// All clear.
FunctionBits make_function_bits(const Module& module, Arena& arena);

// Gives each function the bits of every function that calls it, directly or not.
void spread_to_callees(const Module& module, FunctionBits bits, Arena& scratch);

// A bit for the functions that those stages reach.
FunctionBits functions_of(const Module& module, Stages stages, Arena& arena);

// A bit for the functions that an entry point with the mode reaches.
FunctionBits functions_under(const Module& module, ExecutionMode mode, Arena& arena);

}  // namespace spvet
