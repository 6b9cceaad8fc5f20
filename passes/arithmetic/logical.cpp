// Boolean logic, comparisons and OpSelect.
#include "passes/framework/signature.h"

#include "passes/arithmetic/logical.rules.inc"

namespace spvet {
namespace {

SPVET_NOINLINE bool check_selectable(Checker& checker, Inst inst, const Type& result) {
  const Module& module = checker.module;
  if (result.is_pointer()) {
    return module.addressing_model != AddressingModel::Logical ||
           module.has(Capability::VariablePointersStorageBuffer) ||
           checker.report(rule::capability_missing, inst, "choosing between logical pointers",
                          "VariablePointers or VariablePointersStorageBuffer");
  }
  if (result.is(Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage)) {
    return checker.expect_capability(inst, Capability::BindlessTextureNV,
                                     "choosing between images or samplers");
  }
  if (module.version < 4) {
    return checker.wrong_result(inst, "a scalar, vector or pointer before SPIR-V 1.4");
  }
  return result.is(Op::TypeArray, Op::TypeMatrix, Op::TypeStruct) ||
         checker.wrong_result(inst, "a scalar, vector, pointer, matrix, sized array or struct");
}

}  // namespace

void check_integer_comparison(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, kBool) ||
      !signature::check_operand(checker, inst, 3, 3, like_result(kInt))) {
    return;
  }
  const Type& left = checker.type_of(inst, 3);
  const Type& right = checker.type_of(inst, 4);
  if (kInt.matches(right) && right.count == left.count && right.width == left.width) return;
  checker.wrong_shape(inst, 4, kInt, "with the component count and width of ", left);
}

void check_select(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const bool is_plain = result.is_scalar() || result.is_vector();
  if (!is_plain && !check_selectable(checker, inst, result)) return;
  if (!checker.expect_operand(inst, 3, kBool)) return;

  const Type& condition = checker.type_of(inst, 3);
  const bool picks_whole = condition.is_scalar() && checker.module.version >= 4;
  if (!picks_whole && condition.count != (is_plain ? result.count : 1)) {
    checker.report(rule::select_condition, inst, condition, result);
  }
  if (checker.expect_operand(inst, 4, result)) checker.expect_operand(inst, 5, result);
}

}  // namespace spvet
