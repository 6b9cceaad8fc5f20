#include "passes/common/exact_signature.h"

#include "passes/common/exact_signature.rules.inc"

namespace spvet {

void inexact_result(Checker& checker, Inst inst, Arg wanted) {
  checker.report(rule::inexact_result_type, inst, checker.result_type(inst), wanted);
}

void inexact_operand(Checker& checker, Inst inst, uint32_t word, Arg wanted) {
  checker.report(rule::inexact_operand_type, inst, OperandName{inst, word}, inst.id(word),
                 checker.type_of(inst, word), wanted);
}

void expect_exact_operand(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  if (inst.has(word) && !wanted.matches(checker.type_of(inst, word))) {
    inexact_operand(checker, inst, word, wanted);
  }
}

void expect_exactly(Checker& checker, Inst inst, Expect result, std::span<const Expect> operands) {
  const Type& result_type = checker.result_type(inst);
  if (result.relation == Expect::Relation::in_class && !result.type.matches(result_type)) {
    return inexact_result(checker, inst, result.type);
  }
  const uint32_t first = signature::first_word(result);
  for (uint32_t word = first; inst.has(word) && word - first < operands.size(); ++word) {
    const Expect& expect = operands[word - first];
    if (signature::holds(checker, inst, first, word, expect)) continue;
    if (expect.relation == Expect::Relation::result_type) {
      inexact_operand(checker, inst, word, result_type);
    } else if (expect.type.matches(checker.type_of(inst, word))) {
      inexact_operand(checker, inst, word, "the size of the result");
    } else {
      inexact_operand(checker, inst, word, expect.type);
    }
  }
}

}  // namespace spvet
