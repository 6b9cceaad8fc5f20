#include "passes/types/parts.h"

#include "passes/types/parts.rules.inc"

namespace spvet {
namespace {

bool check_function_type_user(Checker& checker, Inst user, Id type) {
  const Module& module = checker.module;
  if (module.opcode_of(type) != Op::TypeFunction) return true;
  if (user.is(Op::TypePointer) && module.has(Capability::FunctionPointersINTEL)) return true;
  return checker.report(rule::function_type_use, user, type);
}

}  // namespace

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

void check_function_type(Checker& checker, Inst inst) {
  expect_part(checker, inst, 2);
  for (uint32_t word = 3; word < inst.size; ++word) expect_part_with_values(checker, inst, word);
}

void check_result_is_no_function(Checker& checker, Inst inst) {
  check_function_type_user(checker, inst, inst.id(1));
}

void check_names_no_function_type(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const InstRange names_and_annotations{module.section(Section::names).first,
                                        module.section(Section::annotations).last};
  if (names_and_annotations.contains(inst.index) ||
      inst.is(Op::AsmINTEL, Op::ExtInstWithForwardRefsKHR)) {
    return;
  }
  check_function_type_user(checker, inst, checker.result_type(inst).id);
  for_each_used_id_if(
      module, inst, [&](Id id) { return module.opcode_of(id) == Op::TypeFunction; },
      [&](Id id, uint32_t /*word*/) { check_function_type_user(checker, inst, id); });
}

}  // namespace spvet
