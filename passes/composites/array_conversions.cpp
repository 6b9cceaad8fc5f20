// SPV_QCOM_cooperative_matrix_conversion: arrays to and from other arrays and cooperative matrices.
#include "passes/common/exact_signature.h"
#include "passes/common/shapes.h"
#include "passes/framework/checker.h"

#include "passes/composites/array_conversions.rules.inc"

namespace spvet {
namespace {

constexpr const char* kWordArray =
    "a sized array of 32-bit integers, or of 16-bit or 32-bit floats";
constexpr uint32_t kSliceBits = 256;

bool is_half_or_single(const Type& scalar) {
  return kFloat.scalar().bits(16, 32).matches(scalar) && scalar.encoding == Type::kIeee754;
}

bool is_word(const Type& type) { return kInt32Scalar.matches(type) || is_half_or_single(type); }

// QUIRK(array-of-word-holders): spirv-val takes any element that holds a word somewhere.
struct WordHolders {
  explicit WordHolders(Checker& checker)
      : holds{checker.kept.zeroed<bool>(checker.module.types.cells.size())} {
    const Module& module = checker.module;
    for (const Type& type : module.all_types()) {
      bool found = is_word(type) || (!type.is_pointer() && holds[module.index_of(type.element())]);
      for (uint32_t member = 0; type.is_struct() && member < type.count; ++member) {
        found |= holds[module.index_of(module.member(type, member))];
      }
      holds[module.index_of(type)] = found;
    }
  }

  Column<TypeIndex, bool> holds;
};

bool expect_word_arrays(Checker& checker, Inst inst) {
  const auto holds_words = [&](const Type& type) {
    return type.is(Op::TypeArray) &&
           checker.memo<WordHolders>().holds[checker.module.index_of(type)];
  };
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  if (!holds_words(to)) return checker.wrong_result(inst, kWordArray);
  if (!holds_words(from)) return checker.wrong_operand(inst, 3, kWordArray);
  if (!is_word(to.element())) {
    inexact_result(checker, inst, kWordArray);
  } else if (!is_word(from.element())) {
    inexact_operand(checker, inst, 3, kWordArray);
  }
  return true;
}

const Type& innermost_scalar(Checker& checker, const Type& type) {
  return checker.facts.types[type].innermost_sized->component();
}

// `bits` is 0 if specialization decides it.
bool holds_slice(Checker& checker, Inst inst, const Type& component, const Type& array,
                 std::optional<uint64_t> length, uint64_t bits) {
  const bool is_operand = inst.is(Op::CompositeConstructCoopMatQCOM);
  const bool is_specialized = bits == 0 || array.count == 0;
  if (array.element() != component && !kUnsigned32Scalar.matches(array.element())) {
    if (is_operand || !is_specialized) return false;
    inexact_result(checker, inst, "an array of the matrix's components or of unsigned words");
    return true;
  }
  if (is_specialized) return true;
  // QUIRK(specialized-slice): spirv-val counts components against the matrix's length, which must
  // then be known.
  if (uint64_t{array.count} * array.width == bits) return length || array.element() != component;
  if (!is_operand || length != array.count) return false;
  inexact_operand(checker, inst, 3, "words that are packed with components");
  return true;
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
  const uint64_t bits = use == accumulator ? length.value_or(0) * component.width : kSliceBits;
  if (length && *length * component.width != bits) {
    return unfit(by_column ? "columns of 256 bits" : "rows of 256 bits");
  }
  return holds_slice(checker, inst, component, array, length, bits) ||
         checker.report(rule::matrix_slice_array, inst, array, by_column ? "column" : "row",
                        matrix);
}

}  // namespace

void check_array_bitcast(Checker& checker, Inst inst) {
  if (!expect_word_arrays(checker, inst)) return;
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  const uint64_t to_bits = uint64_t{to.count} * innermost_scalar(checker, to).width;
  const uint64_t from_bits = uint64_t{from.count} * innermost_scalar(checker, from).width;
  if (to_bits != 0 && from_bits != 0 && to_bits != from_bits) {
    checker.report(rule::array_bitcast_size, inst, from, from_bits, to, to_bits);
  }
}

void check_extract_sub_array(Checker& checker, Inst inst) {
  if (!expect_word_arrays(checker, inst)) return;
  const Type& element = checker.result_type(inst).element();
  const Type& source = checker.type_of(inst, 3);
  if (source.element() != element) {
    checker.wrong_shape(inst, 3, "an array", "made of ", element);
  }
  const Type& index = checker.type_of(inst, 4);
  if (!index.is_scalar() && kInt32Scalar.matches(innermost_scalar(checker, index))) {
    inexact_operand(checker, inst, 4, kInt32Scalar);
  } else {
    checker.expect_operand(inst, 4, kInt32Scalar);
  }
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
