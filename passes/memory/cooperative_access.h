// What the loads and stores of cooperative matrices and vectors share.
#pragma once

#include <cstdint>

#include "passes/memory/memory_operands.h"

namespace spvet {

struct CooperativeAccess {
  Inst inst;
  uint32_t pointer_word;
  uint32_t object_word;  // 0 for a load

  bool is_load() const { return object_word == 0; }
  const Type& moved(const Checker& checker) const {
    return is_load() ? checker.result_type(inst) : checker.type_of(inst, object_word);
  }
  MemoryUse use(const Checker& checker) const {
    return is_load() ? MemoryUse{.source = pointer_word, .moved = &moved(checker)}
                     : MemoryUse{.target = pointer_word};
  }
};

// That the value's type is declared by `type_opcode`, and the pointer is fit for it.
bool check_cooperative_operands(Checker& checker, const CooperativeAccess& access, Op type_opcode);

}  // namespace spvet
