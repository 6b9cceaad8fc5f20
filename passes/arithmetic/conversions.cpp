// Conversions between numbers.
#include "passes/common/shapes.h"
#include "passes/framework/signature.h"

#include "passes/arithmetic/conversions.rules.inc"

namespace spvet {
namespace {

SPVET_ALWAYS_INLINE inline bool check_conversion(Checker& checker, Inst inst, TypeClass to,
                                                 TypeClass from) {
  if (!checker.expect_result(inst, to.or_cooperative_matrix())) return false;
  if (!has_layout(checker.result_type(inst)) && !has_layout(checker.type_of(inst, 3))) [[likely]] {
    return signature::check_operand(checker, inst, 3, 3, like_result(from));
  }
  return checker.expect_operand(inst, 3, from.or_cooperative_matrix()) &&
         expect_convertible_layout(checker, inst);
}

bool report_no_change(Checker& checker, Inst inst, const char* what) {
  return checker.report(rule::conversion_changes_nothing, inst, checker.type_of(inst, 3),
                        checker.result_type(inst), what);
}

void check_resize(Checker& checker, Inst inst, TypeClass to) {
  if (check_conversion(checker, inst, to, kInt) &&
      checker.type_of(inst, 3).width == checker.result_type(inst).width) {
    report_no_change(checker, inst, "width");
  }
}

void forbid_microscaling(Checker& checker, Inst inst, const Type& type, Vuid vuid) {
  if (type.holds(kHoldsMicroscaling) && checker.vulkan()) {
    checker.report(rule::microscaling_conversion, inst, vuid, checker.type_of(inst, 3),
                   checker.result_type(inst));
  }
}

}  // namespace

void check_float_to_integer(Checker& checker, Inst inst) {
  if (check_conversion(checker, inst, inst.is(Op::ConvertFToU) ? kUnsigned : kInt, kFloat)) {
    forbid_microscaling(checker, inst, checker.type_of(inst, 3),
                        vuid::StandaloneSpirv_OpConvertFToU_12465);
  }
}

void check_integer_to_float(Checker& checker, Inst inst) {
  if (check_conversion(checker, inst, kFloat, kInt)) {
    forbid_microscaling(checker, inst, checker.result_type(inst),
                        vuid::StandaloneSpirv_OpConvertFToU_12465);
  }
}

void check_integer_resize(Checker& checker, Inst inst) {
  check_resize(checker, inst, inst.is(Op::UConvert) ? kUnsigned : kInt);
}

void check_float_conversion(Checker& checker, Inst inst) {
  if (!check_conversion(checker, inst, kFloat, kFloat)) return;
  const Type& result = checker.result_type(inst);
  if (result.component() == checker.type_of(inst, 3).component()) {
    report_no_change(checker, inst, "width and encoding");
  }
  forbid_microscaling(checker, inst, result, vuid::StandaloneSpirv_OpFConvert_12466);
}

void check_bitcast_extract(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& base = checker.type_of(inst, 3);
  if (!checker.expect_result(inst, kNumeric,
                             checker.if_vulkan(vuid::StandaloneSpirv_Result_12468)) ||
      !checker.expect_operand(inst, 3, checker.vulkan() ? kInt : kNumeric,
                              checker.if_vulkan(vuid::StandaloneSpirv_Base_12469))) {
    return;
  }
  if (checker.vulkan() && !(result.holds(kHoldsMicroscaling) && result.width < 8)) {
    checker.wrong_result(inst, "a 4-bit or 6-bit float, or a vector of them",
                         vuid::StandaloneSpirv_Result_12468);
  } else if (base.width <= result.width) {
    checker.wrong_shape(inst, 3, kNumeric, "with wider components than ", result);
  } else {
    signature::check_operand(checker, inst, 3, 3, like_result(kNumeric));
  }
  checker.expect_operand(inst, 4, kInt.scalar());
}

}  // namespace spvet
