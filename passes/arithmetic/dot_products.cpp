// Dot products of integers, and of small floats into an accumulator.
#include "passes/common/exact_signature.h"

#include "passes/arithmetic/dot_products.rules.inc"

namespace spvet {
namespace {

bool expect_factors(Checker& checker, Inst inst, TypeClass wanted) {
  return checker.expect_operand(inst, 3, wanted) && checker.expect_operand(inst, 4, wanted);
}

void expect_exactly_alike(Checker& checker, Inst inst) {
  const Type& first = checker.type_of(inst, 3);
  const bool may_differ = inst.is(Op::SUDot, Op::SUDotAccSat);
  if (!may_differ && first.component() != checker.type_of(inst, 4).component()) {
    inexact_operand(checker, inst, 4, first);
  }
}

bool expect_wide_result(Checker& checker, Inst inst, uint32_t component_width) {
  const uint32_t width = checker.result_type(inst).width;
  return width >= component_width ||
         checker.report(rule::result_too_narrow, inst, width, component_width);
}

bool check_packed_factors(Checker& checker, Inst inst, uint32_t format_word) {
  if (!expect_factors(checker, inst, kInt32Scalar)) return false;
  expect_exactly_alike(checker, inst);
  checker.expect_capability(inst, Capability::DotProductInput4x8BitPacked,
                            "a dot product of packed integers");
  if (!inst.has(format_word)) return checker.report(rule::packed_format_missing, inst);
  return expect_wide_result(checker, inst, 8);
}

bool check_vector_factors(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const bool both_unsigned = inst.is(Op::UDot, Op::UDotAccSat);
  const bool both_signed = inst.is(Op::SDot, Op::SDotAccSat);
  if (!checker.expect_operand(inst, 3, (both_unsigned ? kUnsigned : kInt).vector()) ||
      !checker.expect_operand(inst, 4, (both_signed ? kInt : kUnsigned).vector())) {
    return false;
  }
  const Type& first = checker.type_of(inst, 3);
  const Type& second = checker.type_of(inst, 4);
  const bool is_sized = first.count != 0 && second.count != 0;
  if ((is_sized && first.count != second.count) || first.width != second.width) {
    return checker.wrong_shape(inst, 4, kInt.vector(), "with the component count and width of ",
                               first);
  }
  expect_exactly_alike(checker, inst);
  if (!module.has(Capability::DotProductInputAll)) {
    const bool is_four_bytes = first.count == 4 && first.width == 8;
    checker.expect_capability(
        inst, is_four_bytes ? Capability::DotProductInput4x8Bit : Capability::DotProductInputAll,
        "a dot product of these integer vectors");
  }
  return expect_wide_result(checker, inst, first.width);
}

bool expect_ieee_single(Checker& checker, Inst inst) {
  return checker.expect_result(inst, kFloat32Scalar) &&
         checker.expect_operand(inst, 5, checker.result_type(inst));
}

bool expect_float_factors(Checker& checker, Inst inst, uint8_t count, uint32_t width) {
  const TypeClass exact = kFloat.vector(count).bits(width);
  if (!expect_factors(checker, inst, kFloat.vector().bits(width))) return false;
  const uint32_t first = checker.type_of(inst, 3).count;
  const uint32_t second = checker.type_of(inst, 4).count;
  if (first == 0 || second == 0) return true;
  if (first != count && second != count) return checker.wrong_operand(inst, 3, exact);
  if (first != second) inexact_operand(checker, inst, first == count ? 4 : 3, exact);
  return true;
}

bool check_half_factors(Checker& checker, Inst inst, Capability for_ieee) {
  if (!expect_float_factors(checker, inst, 2, 16)) return false;
  const Type& first = checker.type_of(inst, 3);
  if (first.encoding != checker.type_of(inst, 4).encoding) {
    return checker.wrong_operand(inst, 4, first);
  }
  checker.expect_capability(
      inst, first.holds(kHoldsBFloat16) ? Capability::DotProductBFloat16AccVALVE : for_ieee,
      "a dot product of floats in this encoding");
  return true;
}

}  // namespace

void check_integer_dot(Checker& checker, Inst inst) {
  const TypeClass result = inst.is(Op::UDot, Op::UDotAccSat) ? kUnsigned : kInt;
  if (!checker.expect_result(inst, result.scalar())) return;
  const bool accumulates = inst.is(Op::SDotAccSat, Op::UDotAccSat, Op::SUDotAccSat);
  if (accumulates && !checker.expect_operand(inst, 5, checker.result_type(inst))) return;
  if (checker.type_of(inst, 3).is_vector()) {
    check_vector_factors(checker, inst);
  } else {
    check_packed_factors(checker, inst, accumulates ? 6 : 5);
  }
}

void check_half_dot_into_single(Checker& checker, Inst inst) {
  if (expect_ieee_single(checker, inst)) {
    check_half_factors(checker, inst, Capability::DotProductFloat16AccFloat32VALVE);
  }
}

void check_half_dot_into_half(Checker& checker, Inst inst) {
  if (check_half_factors(checker, inst, Capability::DotProductFloat16AccFloat16VALVE) &&
      checker.expect_result(inst, checker.type_of(inst, 3).element())) {
    checker.expect_operand(inst, 5, checker.result_type(inst));
  }
}

void check_float8_dot(Checker& checker, Inst inst) {
  if (expect_ieee_single(checker, inst)) expect_float_factors(checker, inst, 4, 8);
}

}  // namespace spvet
