#include "passes/extended/forms.h"

#include "passes/extended/forms.rules.inc"

namespace spvet::extended {

bool expect_storage(Checker& checker, Inst inst, uint32_t word, const Type& pointer,
                    StorageClasses allowed) {
  return allowed.has(pointer.storage) ||
         checker.report(rule::extended_pointer_storage, inst, OperandName{inst, word},
                        pointer.storage, allowed.phrase);
}

bool expect_pointee(Checker& checker, Inst inst, uint32_t word, const Type& wanted) {
  const Type& pointer = checker.type_of(inst, word);
  return pointer.pointee() == wanted || checker.wrong_shape(inst, word, "a pointer", "to ", wanted);
}

bool expect_pointee(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  const Type& pointer = checker.type_of(inst, word);
  return wanted.matches(pointer.pointee()) ||
         checker.wrong_shape(inst, word, "a pointer", "to ", wanted);
}

bool expect_pointee_like_result(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  const Type& pointer = checker.type_of(inst, word);
  const Type& result = checker.result_type(inst);
  if (!expect_pointee(checker, inst, word, wanted)) return false;
  return pointer.pointee().count == result.count ||
         checker.wrong_shape(inst, word, "a pointer", "to as many components as ", result);
}

}  // namespace spvet::extended
