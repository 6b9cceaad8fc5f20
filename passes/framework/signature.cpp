#include "passes/framework/signature.h"

namespace spvet {

bool signature::report(Checker& checker, Inst inst, uint32_t first_word, uint32_t word,
                       Expect expect) {
  const Type& result = checker.result_type(inst);
  const auto shaped = [&](const char* qualifier, const Arg& detail) {
    return checker.wrong_shape(inst, word, expect.type, qualifier, detail);
  };
  switch (expect.relation) {
    using enum Expect::Relation;
    case result_type:
      return checker.wrong_operand(inst, word, result);
    case operand_type:
      return checker.wrong_operand(inst, word, checker.type_of(inst, first_word + expect.operand));
    case result_count:
      return shaped("with as many components as ", result);
    case result_count_and_width:
      return shaped("with the component count and width of ", result);
    case pointer_to:
      return shaped("behind a pointer", "");
    default:
      return checker.expect_operand(inst, word, expect.type) && checker.expect_constant(inst, word);
  }
}

bool check_signature(Checker& checker, Inst inst, uint32_t first_word, const Expect& result,
                     std::span<const Expect> operands) {
  if (!signature::check_result(checker, inst, result)) return false;
  uint32_t word = first_word;
  for (const Expect& expect : operands) {
    if (expect.relation == Expect::Relation::end) break;
    if (!signature::check_operand(checker, inst, first_word, word++, expect)) return false;
  }
  return true;
}

}  // namespace spvet
