// The checks that every instruction gets, driven by the grammar.
#pragma once

#include "passes/framework/checker.h"

namespace spvet {

// False if the operands are too broken for the opcode's own checks to say anything useful.
bool check_operands(Checker& checker, Inst inst);

// For an operand that uses an id: its definition, kind and dominance.
bool check_id_use(Checker& checker, Inst inst, uint32_t word);
bool check_result_type_id(Checker& checker, Inst inst);

// Whether the instruction that defines a value may lie where it does, for a use in `node`.
// For OpPhi, `node` is the parent block.
void check_dominance(Checker& checker, Inst user, Id id, Node node);

}  // namespace spvet
