// The Memory Operands of loads, stores and copies.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

#include "passes/memory/memory_operands.rules.inc"

namespace spvet {

// The positions of the pointers that an instruction reads and writes through; 0 for none.
struct MemoryUse {
  uint32_t source = 0;
  uint32_t target = 0;
  const Type* moved = &kNoType;  // stands for the pointee of an untyped pointer
};

// Checks the mask at `word`, which may be left out. Returns the position after its parameters.
uint32_t check_memory_operands(Checker& checker, Inst inst, uint32_t word, const MemoryUse& use);

}  // namespace spvet
