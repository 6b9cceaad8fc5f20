// Constants that are built from other constants.
#include "passes/common/exact_signature.h"
#include "passes/composites/constituents.h"
#include "passes/composites/tensor_constants.h"

#include "passes/composites/constants.rules.inc"

namespace spvet {
namespace {

void expect_constant_parts(Checker& checker, Inst inst) {
  const bool is_fixed = inst.is(Op::ConstantComposite, Op::ConstantCompositeReplicateEXT);
  for (uint32_t word = 3; word < inst.size; ++word) {
    const Op part = checker.module.opcode_of(inst.id(word));
    if (is_one_of(part, Op::Constant, Op::Undef, Op::PoisonKHR)) continue;
    if (!grammar::declares_constant(part)) {
      checker.report(rule::constituent_not_constant, inst, inst.id(word), part);
      return;
    }
    if (is_fixed && grammar::declares_spec_constant(part)) {
      checker.report(rule::constituent_specializable, inst, inst.id(word));
      return;
    }
  }
}

bool is_sized(Checker& checker, Inst inst) {
  if (!checker.result_type(inst).is(Op::TypeRuntimeArray)) return true;
  inexact_result(checker, inst, "a composite with a size");
  return false;
}

}  // namespace

void check_composite_constant(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (result.is(Op::TypeTensorARM)) {
    check_tensor_constant(checker, inst, result);
  } else if (is_sized(checker, inst)) {
    expect_constituents(checker, inst);
  }
  expect_constant_parts(checker, inst);
}

void check_replicated_constant(Checker& checker, Inst inst) {
  if (is_sized(checker, inst)) expect_replicated(checker, inst);
  expect_constant_parts(checker, inst);
}

}  // namespace spvet
