// Types that only the strict rules ask for: like signature.h.
#pragma once

#include <initializer_list>
#include <span>

#include "passes/framework/signature.h"

namespace spvet {

// Like Checker's `wrong_result` and `wrong_operand`.
SPVET_COLD void inexact_result(Checker& checker, Inst inst, Arg wanted);
SPVET_COLD void inexact_operand(Checker& checker, Inst inst, uint32_t word, Arg wanted);

// Passes an operand that the instruction leaves out.
void expect_exact_operand(Checker& checker, Inst inst, uint32_t word, TypeClass wanted);

// Like `check_signature`, but goes on after a wrong operand. Takes classes, `kAny`, and relations
// to the result.
void expect_exactly(Checker& checker, Inst inst, Expect result, std::span<const Expect> operands);

inline void expect_exactly(Checker& checker, Inst inst, Expect result,
                           std::initializer_list<Expect> operands) {
  expect_exactly(checker, inst, result, std::span(operands));
}

}  // namespace spvet
