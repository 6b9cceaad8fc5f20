// SPV_NV_tensor_addressing: tensor layouts and views.
#include "passes/framework/checker.h"

#include "passes/tensors/layouts.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kMaxDimensions = 5;

bool check_dimensions(Checker& checker, Inst inst) {
  if (!checker.expect_operand(inst, 2, kInt32Scalar)) return false;
  const uint64_t dimensions = checker.module.fixed_integer(inst.id(2)).value_or(1);
  return (dimensions != 0 && dimensions <= kMaxDimensions) ||
         checker.wrong_value(inst, 2, dimensions, "1 to 5");
}

void check_permutation(Checker& checker, Inst inst) {
  const uint32_t count = inst.size - 4U;
  const std::span<bool> seen = checker.scratch.zeroed<bool>(count);
  bool repeats = false;
  bool is_known = true;
  for (uint32_t word = 4; word < inst.size; ++word) {
    if (!checker.expect_operand(inst, word, kInt32Scalar)) return;
    const std::optional<uint64_t> axis = checker.module.fixed_integer(inst.id(word));
    if (!axis) {
      is_known = false;
    } else if (*axis >= count) {
      checker.report(rule::tensor_view_permutation, inst, count, "goes beyond them");
      return;
    } else {
      repeats |= seen[*axis];
      seen[*axis] = true;
    }
  }
  if (is_known && repeats)
    checker.report(rule::tensor_view_permutation, inst, count, "repeats one");
}

void check_update(Checker& checker, Inst inst, Op type, uint32_t values_per_dimension) {
  const Type& result = checker.result_type(inst);
  if (!checker.expect_result(inst, type_class(type)) || !checker.expect_operand(inst, 3, result))
    return;
  const std::optional<uint64_t> dimensions =
      checker.module.fixed_integer(checker.module.inst(result.inst).id(2));
  const uint32_t count = inst.size - 4U;
  if (dimensions && values_per_dimension != 0 && count != *dimensions * values_per_dimension) {
    checker.report(rule::operand_count, inst, "values", count, *dimensions * values_per_dimension);
  }
  for (uint32_t word = 4; word < inst.size; ++word) {
    if (!checker.expect_operand(inst, word, kInt32Scalar)) return;
  }
}

}  // namespace

void check_tensor_layout_type(Checker& checker, Inst inst) {
  check_dimensions(checker, inst);
  if (!checker.expect_operand(inst, 3, kInt32Scalar)) return;
  const uint64_t mode = checker.module.fixed_integer(inst.id(3)).value_or(0);
  if (grammar::find(static_cast<TensorClampMode>(mode)) == nullptr)
    checker.wrong_value(inst, 3, mode, "a TensorClampMode");
}

void check_tensor_view_type(Checker& checker, Inst inst) {
  checker.expect_operand(inst, 3, kBool.scalar());
  if (!check_dimensions(checker, inst)) return;
  const uint32_t count = inst.size - 4U;
  const uint64_t dimensions = checker.module.fixed_integer(inst.id(2)).value_or(count);
  if (dimensions != count) {
    checker.report(rule::operand_count, inst, "permuted dimensions", count, dimensions);
  } else {
    check_permutation(checker, inst);
  }
}

void check_tensor_layout_update(Checker& checker, Inst inst) {
  const uint32_t per_dimension = inst.is(Op::TensorLayoutSliceNV) ? 2 : 1;
  check_update(checker, inst, Op::TypeTensorLayoutNV,
               inst.is(Op::TensorLayoutSetClampValueNV) ? 0 : per_dimension);
}

void check_tensor_view_update(Checker& checker, Inst inst) {
  check_update(checker, inst, Op::TypeTensorViewNV, inst.is(Op::TensorViewSetClipNV) ? 0 : 1);
}

}  // namespace spvet
