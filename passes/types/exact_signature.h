// Signatures that the specifications state and spirv-val does not check.
#pragma once

#include <initializer_list>

#include "passes/signature.h"

namespace spvet {

// Like `check_signature`, under strict rules. Takes only classes and `kAny`.
void expect_exactly(Checker& checker, Inst inst, Expect result,
                    std::initializer_list<Expect> operands);

}  // namespace spvet
