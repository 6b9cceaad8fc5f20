// The operands from which a type declaration is built. Each check returns false after a report.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

SPVET_COLD bool wrong_part(Checker& checker, Inst inst, uint32_t word, Arg wanted,
                           Vuid vuid = Vuid::none);
// That `type`, if it is a function type, may stand in the instruction.
bool check_function_type_user(Checker& checker, Inst user, Id type);
// For an operand that is no type, or a function type.
bool check_unusual_part(Checker& checker, Inst inst, uint32_t word);

// Any type that another may be built on, void included.
inline bool expect_part(Checker& checker, Inst inst, uint32_t word) {
  const IdRecord& record = checker.module.ids[inst.id(word)];
  return (record.has(kIsType) && record.opcode != Op::TypeFunction) ||
         check_unusual_part(checker, inst, word);
}

inline bool expect_part_with_values(Checker& checker, Inst inst, uint32_t word) {
  if (checker.module.opcode_of(inst.id(word)) != Op::TypeVoid) {
    return expect_part(checker, inst, word);
  }
  return wrong_part(checker, inst, word, "a type that has values");
}

inline bool expect_part(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  return wanted.matches(checker.module.type(inst.id(word))) ||
         wrong_part(checker, inst, word, wanted);
}

inline bool expect_constant_of(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  return checker.expect_constant(inst, word) && checker.expect_operand(inst, word, wanted);
}

}  // namespace spvet
