// SPV_QCOM_cooperative_matrix_conversion: arrays to and from other arrays and cooperative matrices.
#include "passes/arithmetic/exact_types.h"
#include "passes/arithmetic/shapes.h"

#include "passes/composites/array_conversions.rules.inc"

namespace spvet {
namespace {

constexpr const char* kWordArray =
    "a sized array of 32-bit integers, or of 16-bit or 32-bit floats";
constexpr uint32_t kSliceBits = 256;

bool is_half_or_single(const Type& scalar) {
  return kFloat.scalar().bits(16, 32).matches(scalar) && scalar.encoding == Type::kIeee754;
}

bool is_word_array(const Type& type) {
  return type.is(Op::TypeArray) &&
         (kInt32Scalar.matches(type.element()) || is_half_or_single(type.element()));
}

bool expect_word_arrays(Checker& checker, Inst inst) {
  return (is_word_array(checker.result_type(inst)) || checker.wrong_result(inst, kWordArray)) &&
         (is_word_array(checker.type_of(inst, 3)) || checker.wrong_operand(inst, 3, kWordArray));
}

// Each invocation's array holds one row of the matrix, or one column of a B matrix.
bool check_slices(Checker& checker, Inst inst, const Type& matrix, const Type& array) {
  const auto parameter = [&](MatrixParameter which) {
    return matrix_parameter(checker.module, matrix, which);
  };
  const auto unfit = [&](const char* need) {
    return checker.report(rule::matrix_not_sliceable, inst, matrix, need);
  };
  const auto scope = parameter(MatrixParameter::scope);
  if (scope && *scope != raw(Scope::Subgroup)) return unfit("Subgroup scope");
  const auto use = parameter(MatrixParameter::use);
  const uint64_t accumulator = raw(CooperativeMatrixUse::MatrixAccumulatorKHR);
  if (!use || *use > accumulator) return unfit("a fixed use");

  const Type& component = matrix.element();
  if (!is_half_or_single(component) && !kInt.bits(use == accumulator ? 32 : 8).matches(component)) {
    return unfit(use == accumulator ? "32-bit integers, or 16-bit or 32-bit floats"
                                    : "8-bit integers, or 16-bit or 32-bit floats");
  }
  const bool by_column = use == raw(CooperativeMatrixUse::MatrixBKHR);
  const auto length = parameter(by_column ? MatrixParameter::rows : MatrixParameter::columns);
  const uint64_t bits = length.value_or(0) * component.width;
  if (length && use != accumulator && bits != kSliceBits) {
    return unfit(by_column ? "columns of 256 bits" : "rows of 256 bits");
  }
  if (array.element() == component || kUnsigned32Scalar.matches(array.element())) {
    if (!length || array.count == 0 || uint64_t{array.count} * array.width == bits) return true;
    if (inst.is(Op::CompositeConstructCoopMatQCOM) && length == array.count) {
      inexact_operand(checker, inst, 3, "words that are packed with components");
      return true;
    }
  }
  return checker.report(rule::matrix_slice_array, inst, array, by_column ? "column" : "row",
                        matrix);
}

}  // namespace

void check_array_bitcast(Checker& checker, Inst inst) {
  if (!expect_word_arrays(checker, inst)) return;
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  const uint64_t to_bits = uint64_t{to.count} * to.width;
  const uint64_t from_bits = uint64_t{from.count} * from.width;
  if (to_bits != 0 && from_bits != 0 && to_bits != from_bits) {
    checker.report(rule::array_bitcast_size, inst, from, from_bits, to, to_bits);
  }
}

void check_extract_sub_array(Checker& checker, Inst inst) {
  if (!expect_word_arrays(checker, inst)) return;
  const Type& element = checker.result_type(inst).element();
  const Type& source = checker.type_of(inst, 3);
  if (source.element() != element) {
    checker.report(rule::operand_shape, inst, OperandName{inst, 3}, inst.id(3), source, "an array",
                   "made of ", element);
  }
  checker.expect_operand(inst, 4, kInt32Scalar);
}

void check_matrix_from_arrays(Checker& checker, Inst inst) {
  if (checker.expect_result(inst, type_class(Op::TypeCooperativeMatrixKHR)) &&
      checker.expect_operand(inst, 3, type_class(Op::TypeArray))) {
    check_slices(checker, inst, checker.result_type(inst), checker.type_of(inst, 3));
  }
}

void check_matrix_to_arrays(Checker& checker, Inst inst) {
  if (checker.expect_result(inst, type_class(Op::TypeArray)) &&
      checker.expect_operand(inst, 3, type_class(Op::TypeCooperativeMatrixKHR))) {
    check_slices(checker, inst, checker.type_of(inst, 3), checker.result_type(inst));
  }
}

}  // namespace spvet
