// Pointers into the descriptor heaps of SPV_EXT_descriptor_heap.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// That an OpLoad of a descriptor reads from a binding, or from the heap for its kind.
void check_descriptor_load(Checker& checker, Inst load);

}  // namespace spvet
