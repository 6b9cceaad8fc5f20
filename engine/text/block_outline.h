// Orders and nests a function's blocks as a reader would expect them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/text/instruction_list.h"

namespace spvet::text {

struct OutlinedBlock {
  std::span<const Instruction> instructions;  // from its label up to the next
  uint32_t depth = 0;
};

// `body` starts with a label, and may be invalid. If `reorders`, a construct's blocks come before
// its merge block, and those that nothing reaches come last.
std::vector<OutlinedBlock> outline_blocks(std::span<const Instruction> body, bool reorders);

}  // namespace spvet::text
