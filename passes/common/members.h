// Operands that name a struct's member.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

SPVET_COLD bool wrong_member(Checker& checker, Inst inst, uint32_t word);

// For a struct type at `word`, followed by the index of a member.
inline bool check_member_operands(Checker& checker, Inst inst, uint32_t word) {
  const Type& type = checker.module.type(inst.id(word));
  return (type.is_struct() && inst.word(word + 1) < type.count) ||
         wrong_member(checker, inst, word);
}

}  // namespace spvet
