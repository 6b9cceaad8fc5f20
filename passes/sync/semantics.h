// Memory Semantics operands.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

// The memory scope at `scope_word` and the semantics that follow it; both, in a compare-exchange.
void check_scope_and_semantics(Checker& checker, Inst inst, uint32_t scope_word);

}  // namespace spvet
