// Reading, replacing and rearranging the parts of a composite.
#include <algorithm>

#include "passes/framework/checker.h"

#include "passes/composites/parts.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kMaxIndexes = 255;
constexpr uint32_t kUndefinedComponent = 0xFFFFFFFF;

// Null after a report.
SPVET_NOINLINE const Type* find_part(Checker& checker, Inst inst, uint32_t composite) {
  const uint32_t indexes = inst.size - composite - 1;
  if (indexes == 0 || indexes > kMaxIndexes) {
    checker.report(rule::operand_count, inst, "indexes", indexes, "1 to 255");
    return nullptr;
  }
  const Type* type = &checker.type_of(inst, composite);
  for (const uint32_t index : inst.words(composite + 1)) {
    if (!type->is_vector() && !type->is_array() && !type->is_cooperative_matrix() &&
        !type->is(Op::TypeStruct, Op::TypeMatrix, Op::TypeNodePayloadArrayAMDX)) {
      checker.report(rule::part_of_non_composite, inst, index, *type);
      return nullptr;
    }
    if (index >= type->count && (type->count != 0 || type->is_struct())) {
      const bool is_core = !type->is(Op::TypeVectorIdEXT);
      checker.report(is_core ? rule::part_out_of_range : rule::long_vector_index, inst, index,
                     *type, type->count);
      if (is_core) return nullptr;
    }
    type = type->is_struct() ? &checker.module.member(*type, index) : &type->element();
  }
  return type;
}

bool expect_vector_result(Checker& checker, Inst inst) {
  return checker.result_type(inst).is_vector() || checker.wrong_result(inst, "a vector");
}

bool expect_vector_of(Checker& checker, Inst inst, uint32_t word, const Type& component) {
  const Type& type = checker.type_of(inst, word);
  return (type.is_vector() && &type.element() == &component) ||
         checker.wrong_shape(inst, word, "a vector", "made of ", component);
}

// Whether it is a core error.
// QUIRK(long-vector-shuffle): spirv-val takes the id of a length for the length, so its verdict on
// an OpTypeVectorIdEXT depends on how the ids are numbered.
SPVET_COLD bool report_shuffle_index(Checker& checker, Inst inst, uint32_t index,
                                     uint64_t components) {
  const bool is_core =
      checker.type_of(inst, 3).is(Op::TypeVector) && checker.type_of(inst, 4).is(Op::TypeVector);
  checker.report(is_core ? rule::part_out_of_range : rule::long_vector_index, inst, index,
                 "the pair of vectors", components);
  return is_core;
}

}  // namespace

bool extracts_plain_component(const Checker& checker, Inst inst) {
  const Type& vector = checker.type_of(inst, 3);
  return inst.size == 5 && vector.is_vector() && inst.word(4) < vector.count &&
         &vector.element() == &checker.result_type(inst);
}

// Two to four components, which need no loop.
bool is_short_shuffle(const Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& first = checker.type_of(inst, 3);
  const Type& second = checker.type_of(inst, 4);
  if (!result.is(Op::TypeVector) || !first.is(Op::TypeVector) || !second.is(Op::TypeVector) ||
      &first.element() != &result.element() || &second.element() != &result.element() ||
      inst.size - 5U != result.count || inst.size < 7 || inst.size > 9) {
    return false;
  }
  // kUndefinedComponent wraps to 0.
  const uint32_t* last = inst.data + inst.size - 1;
  const uint32_t low = std::max(inst.data[5] + 1, inst.data[6] + 1);
  const uint32_t high = std::max(last[-1] + 1, *last + 1);
  return std::max(low, high) <= uint64_t{first.count} + second.count;
}

void check_composite_extract(Checker& checker, Inst inst) {
  if (const Type* part = find_part(checker, inst, 3)) checker.expect_result(inst, *part);
}

void check_composite_insert(Checker& checker, Inst inst) {
  if (!checker.expect_operand(inst, 4, checker.result_type(inst))) return;
  if (const Type* part = find_part(checker, inst, 4)) checker.expect_operand(inst, 3, *part);
}

void check_vector_extract_dynamic(Checker& checker, Inst inst) {
  if (checker.expect_result(inst, kNumericOrBool.scalar())) {
    expect_vector_of(checker, inst, 3, checker.result_type(inst));
  }
  checker.expect_operand(inst, 4, kInt.scalar());
}

void check_vector_insert_dynamic(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (expect_vector_result(checker, inst) && checker.expect_operand(inst, 3, result)) {
    checker.expect_operand(inst, 4, result.element());
  }
  checker.expect_operand(inst, 5, kInt.scalar());
}

void check_vector_shuffle(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (!expect_vector_result(checker, inst) ||
      !expect_vector_of(checker, inst, 3, result.element()) ||
      !expect_vector_of(checker, inst, 4, result.element())) {
    return;
  }
  if (inst.size - 5U != result.count && result.count != 0) {
    checker.report(rule::operand_count, inst, "components", inst.size - 5, result.count);
  }
  const uint64_t first = checker.type_of(inst, 3).count;
  const uint64_t second = checker.type_of(inst, 4).count;
  for (const uint32_t index : inst.words(5)) {
    if (index < first + second || index == kUndefinedComponent || first == 0 || second == 0)
      continue;
    if (report_shuffle_index(checker, inst, index, first + second)) return;
  }
}

void check_transpose(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, type_class(Op::TypeMatrix))) return;
  const Type& result = checker.result_type(inst);
  const Type& matrix = checker.type_of(inst, 3);
  if (!matrix.is_matrix() || matrix.component() != result.component() ||
      matrix.count != result.element().count || matrix.element().count != result.count) {
    checker.wrong_shape(inst, 3, "a matrix", "that swaps the rows and columns of ", result);
  }
}

}  // namespace spvet
