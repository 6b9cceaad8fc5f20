#include "passes/common/type_parts.h"

#include "passes/common/type_parts.rules.inc"

namespace spvet {

bool check_function_type_user(Checker& checker, Inst user, Id type) {
  const Module& module = checker.module;
  if (module.opcode_of(type) != Op::TypeFunction) return true;
  if (user.is(Op::TypePointer) && module.has(Capability::FunctionPointersINTEL)) return true;
  return checker.report(rule::function_type_use, user, type);
}

bool wrong_part(Checker& checker, Inst inst, uint32_t word, Arg wanted, Vuid vuid) {
  const Id id = inst.id(word);
  if (!checker.module.ids[id].has(kIsType)) return checker.wrong_definition(inst, word, "a type");
  return checker.report(rule::type_part, inst, vuid, OperandName{inst, word},
                        checker.module.type(id), wanted);
}

bool check_unusual_part(Checker& checker, Inst inst, uint32_t word) {
  if (!checker.module.ids[inst.id(word)].has(kIsType)) {
    return checker.wrong_definition(inst, word, "a type");
  }
  return check_function_type_user(checker, inst, inst.id(word));
}

}  // namespace spvet
