#include "passes/common/shapes.h"

#include "passes/common/shapes.rules.inc"

namespace spvet {
namespace {

using enum MatrixParameter;

constexpr uint64_t kAccumulator = raw(CooperativeMatrixUse::MatrixAccumulatorKHR);

bool expect_equal(Checker& checker, Inst inst, uint32_t word, MatrixParameter of_operand,
                  MatrixParameter of_result) {
  static constexpr const char* kNames[] = {"scope", "row count", "column count", "use"};
  const auto found = matrix_parameter(checker.module, checker.type_of(inst, word), of_operand);
  const auto wanted = matrix_parameter(checker.module, checker.result_type(inst), of_result);
  return !found || !wanted || *found == *wanted ||
         checker.report(rule::dimension_mismatch, inst, kNames[raw(of_operand) - raw(scope)],
                        inst.id(word), *found, kNames[raw(of_result) - raw(scope)], *wanted);
}

bool expect_same_kind(Checker& checker, Inst inst, uint32_t word) {
  const Op kind = checker.result_type(inst).opcode;
  return checker.expect_operand(inst, word, type_class(kind));
}

bool expect_same_size(Checker& checker, Inst inst, uint32_t word, bool transposed) {
  return expect_same_kind(checker, inst, word) && expect_equal(checker, inst, word, scope, scope) &&
         expect_equal(checker, inst, word, rows, transposed ? columns : rows) &&
         expect_equal(checker, inst, word, columns, transposed ? rows : columns);
}

// From an accumulator to a factor, as far as constants tell.
bool expect_transposable_uses(Checker& checker, Inst inst, std::optional<uint64_t> from,
                              std::optional<uint64_t> to) {
  const auto use_id = [&](const Type& matrix) {
    return checker.module.inst(matrix.inst).id(raw(use));
  };
  const Id from_id = use_id(checker.type_of(inst, 3));
  const Id to_id = use_id(checker.result_type(inst));
  return (from_id != to_id && from.value_or(kAccumulator) == kAccumulator &&
          to.value_or(0) < kAccumulator) ||
         checker.report(rule::transposed_conversion_use, inst,
                        from ? Arg(static_cast<CooperativeMatrixUse>(*from)) : Arg(from_id),
                        to ? Arg(static_cast<CooperativeMatrixUse>(*to)) : Arg(to_id));
}

}  // namespace

std::optional<uint64_t> matrix_parameter(const Module& module, const Type& matrix,
                                         MatrixParameter which) {
  const Id id = module.inst(matrix.inst).id(raw(which));
  return module.type_of(id).width == 32 ? module.fixed_integer(id) : std::nullopt;
}

bool expect_result_layout(Checker& checker, Inst inst, uint32_t word) {
  const Type& result = checker.result_type(inst);
  if (result.is_cooperative_matrix()) {
    return expect_same_size(checker, inst, word, false) &&
           expect_equal(checker, inst, word, use, use);
  }
  if (!expect_same_kind(checker, inst, word)) return false;
  const uint32_t count = checker.type_of(inst, word).count;
  return count == 0 || result.count == 0 || count == result.count ||
         checker.report(rule::dimension_mismatch, inst, "component count", inst.id(word), count,
                        "component count", result.count);
}

bool expect_convertible_layout(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& result = checker.result_type(inst);
  if (!result.is_cooperative_matrix()) return expect_result_layout(checker, inst, 3);

  const bool transposed =
      module.has_decoration(module.result(inst), Decoration::CooperativeMatrixTransposeEXT);
  if (!expect_same_size(checker, inst, 3, transposed)) return false;
  const auto from = matrix_parameter(module, checker.type_of(inst, 3), use);
  const auto to = matrix_parameter(module, result, use);
  if (transposed) return expect_transposable_uses(checker, inst, from, to);
  if (!from || !to) return true;
  const bool may_change_use =
      (module.has(Capability::CooperativeMatrixConversionsNV) && *from == kAccumulator) ||
      (module.has(Capability::CooperativeMatrixConversionsEXT) &&
       (*from == kAccumulator || *to == kAccumulator));
  return may_change_use || expect_equal(checker, inst, 3, use, use);
}

}  // namespace spvet
