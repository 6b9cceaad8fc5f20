#include "passes/framework/checker.h"

#include "passes/cfg/lifetime.rules.inc"

namespace spvet {

void check_lifetime(Checker& checker, Inst inst) {
  const Type& pointer = checker.type_of(inst, 1);
  if (!pointer.is(Op::TypePointer) || pointer.storage != StorageClass::Function) {
    checker.wrong_operand(inst, 1, "a typed pointer into Function storage");
  } else if (inst.word(2) != 0) {
    checker.expect_capability(inst, Capability::Addresses, "a lifetime with a size");
  }
}

}  // namespace spvet
