// Arithmetic that works component by component.
#include "passes/common/exact_signature.h"
#include "passes/common/shapes.h"
#include "passes/framework/signature.h"

#include "passes/arithmetic/arithmetic.rules.inc"

namespace spvet {
namespace {

SPVET_ALWAYS_INLINE inline bool has_one_type(const Checker& checker, Inst inst, TypeClass wanted) {
  const Module& module = checker.module;
  const TypeIndex result = module.insts.result_type[inst.index];
  return wanted.matches(module.types[result]) && module.ids[inst.id(3)].type == result &&
         module.ids[inst.id(inst.size - 1U)].type == result;
}

bool is_remainder(Op opcode) {
  return is_one_of(opcode, Op::FRem, Op::FMod, Op::UMod, Op::SRem, Op::SMod);
}

// The types that an opcode works on: every one takes scalars and vectors.
TypeClass domain(TypeClass scalar_or_vector, Op opcode, const Type& result) {
  if (is_remainder(opcode)) return scalar_or_vector;
  const bool is_product = is_one_of(opcode, Op::FMul, Op::IMul);
  return is_product && result.is(Op::TypeCooperativeMatrixNV)
             ? scalar_or_vector
             : scalar_or_vector.or_cooperative_matrix();
}

// Two declarations of these may describe one type, so they are compared part by part.
bool is_compared_by_layout(Inst inst, const Type& result) {
  if (result.is(Op::TypeVectorIdEXT)) return !is_remainder(inst.opcode);
  return result.is(Op::TypeCooperativeMatrixKHR) && !inst.is(Op::FMul, Op::IMul);
}

bool expect_like_result(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  const Type& result = checker.result_type(inst);
  if (!is_compared_by_layout(inst, result)) return checker.expect_operand(inst, word, result);
  if (!expect_result_layout(checker, inst, word)) return false;
  if (result.is_cooperative_matrix() && !checker.expect_operand(inst, word, wanted)) return false;
  if (checker.type_of(inst, word).component() != result.component()) {
    inexact_operand(checker, inst, word, result);
  }
  return true;
}

SPVET_NOINLINE void check_one_type(Checker& checker, Inst inst, TypeClass scalar_or_vector) {
  const TypeClass wanted = domain(scalar_or_vector, inst.opcode, checker.result_type(inst));
  if (!checker.expect_result(inst, wanted)) return;
  for (uint32_t word = 3; word < inst.size; ++word) {
    if (!expect_like_result(checker, inst, word, wanted)) return;
  }
}

}  // namespace

bool is_on_one_float_type(const Checker& checker, Inst inst) {
  return has_one_type(checker, inst, kFloat);
}

bool is_on_one_integer_type(const Checker& checker, Inst inst) {
  return has_one_type(checker, inst, kInt);
}

void check_float_arithmetic(Checker& checker, Inst inst) { check_one_type(checker, inst, kFloat); }

void check_unsigned_arithmetic(Checker& checker, Inst inst) {
  check_one_type(checker, inst, kUnsigned);
}

SPVET_NOINLINE void check_integer_arithmetic(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const TypeClass wanted = domain(kInt, inst.opcode, result);
  if (!checker.expect_result(inst, wanted)) return;
  const bool by_layout = is_compared_by_layout(inst, result);
  // QUIRK(integer-operands-by-size): where spirv-val takes any operand of the right size, integer
  // or not.
  const bool only_sizes = result.is_cooperative_matrix() ? !by_layout : by_layout;
  for (uint32_t word = 3; word < inst.size; ++word) {
    if (by_layout && !expect_result_layout(checker, inst, word)) return;
    const Type& type = checker.type_of(inst, word);
    const uint32_t width = type.is(Op::TypeTensorARM) ? type.element().width : type.width;
    if (only_sizes && type.count == result.count && width == result.width) {
      expect_exact_operand(checker, inst, word, wanted);
    } else if (!signature::check_operand(checker, inst, 3, word, sized_like_result(wanted))) {
      return;
    }
  }
}

void check_extended_arithmetic(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& half = checker.module.member(result, 0);
  const TypeClass wanted = inst.is(Op::SMulExtended) ? kInt : kUnsigned;
  if (!result.is_struct() || result.count != 2 || !wanted.matches(half) ||
      checker.module.member(result, 1) != half) {
    checker.report(rule::result_pair, inst, result, wanted);
    return;
  }
  if (checker.expect_operand(inst, 3, half)) checker.expect_operand(inst, 4, half);
}

}  // namespace spvet
