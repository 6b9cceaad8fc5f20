#include "passes/types/exact_signature.h"

#include "passes/arithmetic/exact_types.h"

namespace spvet {

void expect_exactly(Checker& checker, Inst inst, Expect result,
                    std::initializer_list<Expect> operands) {
  if (result.relation == Expect::Relation::in_class &&
      !result.type.matches(checker.result_type(inst))) {
    return inexact_result(checker, inst, result.type);
  }
  const uint32_t first = signature::first_word(result);
  uint32_t word = first;
  for (const Expect& expect : operands) {
    if (inst.has(word) && !signature::holds(checker, inst, first, word, expect)) {
      return inexact_operand(checker, inst, word, expect.type);
    }
    ++word;
  }
}

}  // namespace spvet
