// Constants of a tensor type.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// That the constituents are the elements or the slices of `tensor`.
SPVET_NOINLINE bool check_tensor_constant(Checker& checker, Inst inst, const Type& tensor);

}  // namespace spvet
