// Instructions on whole cooperative matrices.
#include "passes/cooperative/matrix_type.h"

#include "passes/cooperative/matrices.rules.inc"

namespace spvet {
namespace {

using Property = CooperativeMatrix::Property;
using enum CooperativeMatrixUse;

constexpr uint32_t kResultWord = 1;

const Type& type_at(const Checker& checker, Inst inst, uint32_t word) {
  return word == kResultWord ? checker.result_type(inst) : checker.type_of(inst, word);
}

CooperativeMatrix matrix_at(const Checker& checker, Inst inst, uint32_t word) {
  return {checker.module, type_at(checker, inst, word)};
}

bool wrong_type(Checker& checker, Inst inst, uint32_t word, Arg wanted) {
  return word == kResultWord ? checker.wrong_result(inst, wanted)
                             : checker.wrong_operand(inst, word, wanted);
}

bool expect_matrix(Checker& checker, Inst inst, uint32_t word) {
  const TypeClass wanted = inst.is(Op::CooperativeMatrixMulAddNV)
                               ? type_class(Op::TypeCooperativeMatrixNV)
                               : kCooperativeMatrixKhr;
  return wanted.matches(type_at(checker, inst, word)) || wrong_type(checker, inst, word, wanted);
}

bool wrong_use(Checker& checker, Inst inst, uint32_t word, Arg wanted) {
  const Arg name = word == kResultWord ? Arg("the result") : Arg(OperandName{inst, word});
  return checker.report(rule::cooperative_matrix_use, inst, name, type_at(checker, inst, word),
                        wanted);
}

bool expect_use(Checker& checker, Inst inst, uint32_t word, CooperativeMatrixUse use) {
  if (!expect_matrix(checker, inst, word)) return false;
  return matrix_at(checker, inst, word).is(use) || wrong_use(checker, inst, word, use);
}

// Passes a Use that specialization decides.
void check_known_use(Checker& checker, Inst inst, uint32_t word, CooperativeMatrixUse use) {
  if (matrix_at(checker, inst, word).use) expect_use(checker, inst, word, use);
}

void wrong_component(Checker& checker, Inst inst) {
  checker.wrong_shape(inst, 3, "a matrix", "of ", checker.result_type(inst).component());
}

// That the result and the first operand are KHR matrices of one scope.
bool expect_related(Checker& checker, Inst inst) {
  return checker.expect_result(inst, kCooperativeMatrixKhr) &&
         checker.expect_operand(inst, 3, kCooperativeMatrixKhr) &&
         expect_agreement(checker, inst, "the result's scope",
                          matrix_at(checker, inst, kResultWord).scope, "the operand's",
                          matrix_at(checker, inst, 3).scope);
}

// The type of the function at `word`, which must return `component` and take `count` parameters.
const Type& callback_type(Checker& checker, Inst inst, uint32_t word, const Type& component,
                          uint32_t count) {
  if (!checker.expect_definition(inst, word, Op::Function)) return kNoType;
  const Type& type = checker.module.type(checker.module.def(inst.id(word)).id(4));
  if (!type.is(Op::TypeFunction)) return kNoType;
  if (type.element() != component) {
    checker.report(rule::cooperative_callback, inst, inst.id(word), "result type", "",
                   type.element(), component);
  }
  if (type.count == count) return type;
  checker.report(rule::cooperative_callback, inst, inst.id(word), "number of parameters", "",
                 type.count, count);
  return kNoType;
}

void wrong_parameter(Checker& checker, Inst inst, uint32_t word, const Type& callback,
                     uint32_t index, Arg wanted) {
  checker.report(rule::cooperative_callback, inst, inst.id(word), "type of parameter ", index,
                 checker.module.member(callback, index), wanted);
}

bool is_factor(const CooperativeMatrix& matrix) {
  return matrix.is(MatrixAKHR) || matrix.is(MatrixBKHR);
}

void check_reduced_shape(Checker& checker, Inst inst) {
  const CooperativeMatrix result = matrix_at(checker, inst, kResultWord);
  const CooperativeMatrix input = matrix_at(checker, inst, 3);
  constexpr uint32_t kRow = raw(CooperativeMatrixReduce::Row);
  constexpr uint32_t kColumn = raw(CooperativeMatrixReduce::Column);
  constexpr uint32_t kTwoByTwo = 4;
  const uint32_t mode = inst.word(4);
  if (mode == kRow) {
    expect_agreement(checker, inst, "the result's height", result.rows, "the operand's",
                     input.rows);
  } else if (mode == kColumn) {
    expect_agreement(checker, inst, "the result's width", result.columns, "the operand's",
                     input.columns);
  } else if (mode == kTwoByTwo) {
    if (!result.rows || !result.columns || !input.rows || !input.columns) return;
    if (!expect_agreement(checker, inst, "twice the result's height", 2 * *result.rows,
                          "the operand's", input.rows))
      return;
    expect_agreement(checker, inst, "twice the result's width", 2 * *result.columns,
                     "the operand's", input.columns);
  } else if (mode != (kRow | kColumn)) {
    checker.wrong_value(inst, 4, Hex{mode}, "Row, Column, both of them, or 2x2 alone");
  }
}

// One side is an accumulator and the other a factor, as far as constants tell.
void check_converted_use(Checker& checker, Inst inst, bool transposes) {
  const Module& module = checker.module;
  const CooperativeMatrix result = matrix_at(checker, inst, kResultWord);
  const CooperativeMatrix input = matrix_at(checker, inst, 3);
  const auto use_id = [&](uint32_t word) {
    return module.inst(type_at(checker, inst, word).inst).id(6);
  };
  const auto is_unknown_kind = [](const CooperativeMatrix& matrix) {
    return matrix.use > raw(MatrixAccumulatorKHR);
  };
  if (transposes) check_known_use(checker, inst, 3, MatrixAccumulatorKHR);
  if (use_id(3) == use_id(kResultWord)) {
    wrong_use(checker, inst, kResultWord, "not the operand's");
  } else if (inst.is(Op::CooperativeMatrixTransposeNV)) {
    check_known_use(checker, inst, kResultWord, MatrixBKHR);
  } else if (transposes || input.is(MatrixAccumulatorKHR)) {
    if (result.use && !is_factor(result))
      wrong_use(checker, inst, kResultWord, "MatrixAKHR or MatrixBKHR");
  } else if (is_factor(input)) {
    check_known_use(checker, inst, kResultWord, MatrixAccumulatorKHR);
  } else if (is_unknown_kind(input) || is_unknown_kind(result)) {
    wrong_use(checker, inst, is_unknown_kind(input) ? 3 : kResultWord,
              "MatrixAKHR, MatrixBKHR or MatrixAccumulatorKHR");
  }
}

}  // namespace

void check_cooperative_multiply(Checker& checker, Inst inst) {
  const bool are_matrices =
      inst.is(Op::CooperativeMatrixMulAddNV)
          ? expect_matrix(checker, inst, 3) && expect_matrix(checker, inst, 4) &&
                expect_matrix(checker, inst, 5)
          : expect_use(checker, inst, 3, MatrixAKHR) && expect_use(checker, inst, 4, MatrixBKHR) &&
                expect_use(checker, inst, 5, MatrixAccumulatorKHR);
  if (!are_matrices || !expect_matrix(checker, inst, kResultWord)) return;

  struct Named {
    const char* name;
    Property value;
  };
  const auto expect_equal = [&](std::initializer_list<Named> group) {
    const Named* known = group.begin();
    for (const Named& other : group) {
      if (!expect_agreement(checker, inst, known->name, known->value, other.name, other.value))
        return;
      if (other.value) known = &other;
    }
  };
  const CooperativeMatrix a = matrix_at(checker, inst, 3);
  const CooperativeMatrix b = matrix_at(checker, inst, 4);
  const CooperativeMatrix c = matrix_at(checker, inst, 5);
  const CooperativeMatrix result = matrix_at(checker, inst, kResultWord);
  expect_equal({{"A's scope", a.scope},
                {"B's scope", b.scope},
                {"C's scope", c.scope},
                {"the result's scope", result.scope}});
  expect_equal(
      {{"A's height", a.rows}, {"C's height", c.rows}, {"the result's height", result.rows}});
  expect_equal(
      {{"B's width", b.columns}, {"C's width", c.columns}, {"the result's width", result.columns}});
  expect_equal({{"A's width", a.columns}, {"B's height", b.rows}});
}

void check_cooperative_length(Checker& checker, Inst inst) {
  const bool is_khr = inst.is(Op::CooperativeMatrixLengthKHR);
  checker.expect_definition(inst, 3,
                            is_khr ? Op::TypeCooperativeMatrixKHR : Op::TypeCooperativeMatrixNV);
}

void check_cooperative_reduce(Checker& checker, Inst inst) {
  if (!expect_related(checker, inst)) return;
  check_known_use(checker, inst, kResultWord, MatrixAccumulatorKHR);
  check_known_use(checker, inst, 3, MatrixAccumulatorKHR);
  check_reduced_shape(checker, inst);
  const Type& component = checker.result_type(inst).component();
  if (checker.type_of(inst, 3).component() != component) wrong_component(checker, inst);
  const Type& combine = callback_type(checker, inst, 5, component, 2);
  for (uint32_t index = 0; index < combine.count; ++index) {
    if (checker.module.member(combine, index) != component) {
      return wrong_parameter(checker, inst, 5, combine, index, component);
    }
  }
}

// The function takes a row, a column, the element, and then the further operands.
void check_cooperative_per_element(Checker& checker, Inst inst) {
  const Type& matrix = checker.result_type(inst);
  if (!checker.expect_result(inst, kCooperativeMatrixKhr) ||
      !checker.expect_operand(inst, 3, matrix))
    return;
  const Type& callback = callback_type(checker, inst, 4, matrix.component(), inst.size - 2U);
  for (uint32_t index = 0; index < callback.count; ++index) {
    const Type& parameter = checker.module.member(callback, index);
    if (index < 2) {
      if (!kInt32Scalar.matches(parameter))
        wrong_parameter(checker, inst, 4, callback, index, kInt32Scalar);
      continue;
    }
    const uint32_t word = index == 2 ? 3 : index + 2;
    const Type& given = checker.type_of(inst, word);
    const bool is_matrix = given.is_cooperative_matrix();
    if (is_matrix && !checker.expect_operand(inst, word, matrix)) continue;
    const Type& wanted = is_matrix ? given.component() : given;
    if (parameter != wanted) wrong_parameter(checker, inst, 4, callback, index, wanted);
  }
}

void check_cooperative_use_conversion(Checker& checker, Inst inst) {
  if (!expect_related(checker, inst)) return;
  const CooperativeMatrix result = matrix_at(checker, inst, kResultWord);
  const CooperativeMatrix input = matrix_at(checker, inst, 3);
  const bool transposes =
      inst.is(Op::CooperativeMatrixTransposeNV) ||
      checker.module.has_decoration(inst.id(2), Decoration::CooperativeMatrixTransposeEXT);
  if (expect_agreement(checker, inst, "the result's height", result.rows,
                       transposes ? "the operand's width" : "the operand's",
                       transposes ? input.columns : input.rows)) {
    expect_agreement(checker, inst, "the result's width", result.columns,
                     transposes ? "the operand's height" : "the operand's",
                     transposes ? input.rows : input.columns);
  }
  check_converted_use(checker, inst, transposes);

  const Type& from = checker.type_of(inst, 3).component();
  const Type& to = checker.result_type(inst).component();
  const bool changes_only_sign = kInt.matches(from) && kInt.matches(to) && from.width == to.width;
  if (from != to && !changes_only_sign && inst.is(Op::CooperativeMatrixConvertUseEXT))
    wrong_component(checker, inst);
}

}  // namespace spvet
