// Names an instruction in a way that survives most edits around it.
#pragma once

#include <cstdint>

#include "tools/transform/program.h"

namespace spvet::transform {

// Going through a function from the definition of `anchor`, itself included, the instruction with
// `opcode` that comes after `skip` others with it.
struct Position {
  Id anchor = Id::none;
  Op opcode = Op::Nop;
  uint32_t skip = 0;

  // Null if there is none, or if its block is unreachable: no step edits such a block.
  Instruction* find(const Program& program) const;
};

Position position_of(const Program& program, const Instruction& instruction);

// Whether an ordinary instruction may come just before `place`.
bool can_insert_before(const Instruction& place);

// Whether `place` is a label, or a branch that must stay next to its merge instruction.
bool is_inseparable(const Instruction& place);

}  // namespace spvet::transform
