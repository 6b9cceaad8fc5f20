// Products of floating-point vectors and matrices.
#include "passes/common/shapes.h"

#include "passes/arithmetic/products.rules.inc"

namespace spvet {
namespace {

constexpr TypeClass kVector = kFloat.vector();
constexpr TypeClass kMatrix = kFloat.matrix();

bool expect_factor(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  const Type& scalar = checker.result_type(inst).component();
  const Type& type = checker.type_of(inst, word);
  return (wanted.matches(type) && type.component() == scalar) ||
         checker.wrong_shape(inst, word, wanted, "made of ", scalar);
}

bool expect_kinds(Checker& checker, Inst inst, TypeClass result, TypeClass left, TypeClass right) {
  return checker.expect_result(inst, result) && expect_factor(checker, inst, 3, left) &&
         expect_factor(checker, inst, 4, right);
}

struct Size {
  uint32_t rows;
  uint32_t columns;
};

Size as_matrix(const Type& matrix) { return {matrix.element().count, matrix.count}; }
Size as_row(const Type& vector) { return {1, vector.count}; }
Size as_column(const Type& vector) { return {vector.count, 1}; }

template <Size (*kResult)(const Type&), Size (*kLeft)(const Type&), Size (*kRight)(const Type&)>
bool expect_sizes(Checker& checker, Inst inst) {
  const Size result = kResult(checker.result_type(inst));
  const Size left = kLeft(checker.type_of(inst, 3));
  const Size right = kRight(checker.type_of(inst, 4));
  return (left.columns == right.rows && result.rows == left.rows &&
          result.columns == right.columns) ||
         checker.report(rule::product_size, inst, left.rows, left.columns, right.rows,
                        right.columns, result.rows, result.columns);
}

}  // namespace

void check_dot(Checker& checker, Inst inst) {
  if (!expect_kinds(checker, inst, kFloat.scalar(), kVector, kVector)) return;
  const Type& first = checker.type_of(inst, 3);
  if (first.count != checker.type_of(inst, 4).count) checker.wrong_operand(inst, 4, first);
  if (checker.result_type(inst).holds(kHoldsBFloat16)) {
    checker.expect_capability(inst, Capability::BFloat16DotProductKHR, "OpDot on bfloat16");
  }
}

void check_vector_times_scalar(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (checker.expect_result(inst, kVector) && checker.expect_operand(inst, 3, result)) {
    checker.expect_operand(inst, 4, result.element());
  }
}

void check_matrix_times_scalar(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if ((result.is_cooperative_matrix() || checker.expect_result(inst, kMatrix)) &&
      checker.expect_operand(inst, 3, result)) {
    checker.expect_operand(inst, 4, result.component());
  }
}

void check_vector_times_matrix(Checker& checker, Inst inst) {
  if (expect_kinds(checker, inst, kVector, kVector, kMatrix)) {
    expect_sizes<as_row, as_row, as_matrix>(checker, inst);
  }
}

void check_matrix_times_vector(Checker& checker, Inst inst) {
  if (expect_kinds(checker, inst, kVector, kMatrix, kVector) &&
      expect_sizes<as_column, as_matrix, as_column>(checker, inst)) {
    checker.expect_result(inst, checker.type_of(inst, 3).element());
  }
}

void check_matrix_times_matrix(Checker& checker, Inst inst) {
  if (expect_kinds(checker, inst, kMatrix, kMatrix, kMatrix)) {
    expect_sizes<as_matrix, as_matrix, as_matrix>(checker, inst);
  }
}

void check_outer_product(Checker& checker, Inst inst) {
  if (expect_kinds(checker, inst, kMatrix, kVector, kVector) &&
      expect_sizes<as_matrix, as_column, as_row>(checker, inst)) {
    checker.expect_operand(inst, 3, checker.result_type(inst).element());
  }
}

}  // namespace spvet
