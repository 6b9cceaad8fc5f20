// Function types, and where they may be named.
#include "passes/common/type_parts.h"

#include "passes/types/functions.rules.inc"

namespace spvet {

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
