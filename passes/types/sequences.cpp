// Vectors, matrices and arrays.
#include "passes/common/type_parts.h"
#include "passes/common/vuids.h"

#include "passes/types/sequences.rules.inc"

namespace spvet {
namespace {

void wrong_size(Checker& checker, Inst inst, Arg found, const char* wanted,
                Vuid vuid = Vuid::none) {
  checker.report(rule::type_size, inst, vuid, OperandName{inst, 3}, found, wanted);
}

bool is_ordinary_count(uint32_t count) { return count >= 2 && count <= 4; }

void check_unusual_component_count(Checker& checker, Inst inst) {
  const uint32_t count = inst.word(3);
  const bool is_long = checker.module.has(Capability::LongVectorEXT);
  const bool is_wide = checker.module.has(Capability::Vector16);
  if ((is_long && count != 0) || (is_wide && is_one_of(count, 8U, 16U))) return;
  const char* wanted = is_wide ? "2, 3, 4, 8 or 16" : "2, 3 or 4 without LongVectorEXT or Vector16";
  wrong_size(checker, inst, count, is_long ? "at least 1" : wanted,
             checker.if_vulkan(vuid::StandaloneSpirv_None_12295));
}

void check_element(Checker& checker, Inst inst) {
  if (!expect_part_with_values(checker, inst, 2)) return;
  if (checker.module.opcode_of(inst.id(2)) == Op::TypeRuntimeArray && checker.vulkan()) {
    wrong_part(checker, inst, 2, "a type with a fixed size",
               vuid::StandaloneSpirv_OpTypeRuntimeArray_04680);
  }
}

}  // namespace

void check_vector_type(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Op component = module.opcode_of(inst.id(2));
  if (!is_one_of(component, Op::TypeFloat, Op::TypeInt, Op::TypeBool) &&
      (component != Op::TypePointer || !module.has(Capability::MaskedGatherScatterINTEL))) {
    wrong_part(checker, inst, 2, kNumericOrBool.scalar());
  }
  if (!is_ordinary_count(inst.word(3))) check_unusual_component_count(checker, inst);
}

void check_vector_id_type(Checker& checker, Inst inst) {
  const bool is_long = checker.module.has(Capability::LongVectorEXT);
  expect_part(checker, inst, 2, (is_long ? kNumericOrBool : kNumeric).scalar());
  if (expect_constant_of(checker, inst, 3, kInt32Scalar) &&
      checker.module.fixed_integer(inst.id(3)) == 0U) {
    wrong_size(checker, inst, 0, "at least 1");
  }
}

void check_matrix_type(Checker& checker, Inst inst) {
  const Type& column = checker.module.type(inst.id(2));
  if (!column.is(Op::TypeVector) || column.scalar != kFloatBit) {
    wrong_part(checker, inst, 2, "an OpTypeVector of floats");
  }
  if (!is_ordinary_count(inst.word(3))) wrong_size(checker, inst, inst.word(3), "2, 3 or 4");
}

void check_array_type(Checker& checker, Inst inst) {
  check_element(checker, inst);
  if (!inst.is(Op::TypeArray) || !expect_constant_of(checker, inst, 3, kInt.scalar())) return;
  if (checker.type_of(inst, 3).width > 64) return;
  const int64_t length = checker.module.fixed_signed_integer(inst.id(3)).value_or(1);
  if (length == 0 || (length < 0 && checker.type_of(inst, 3).scalar == kSignedBit))
    wrong_size(checker, inst, length, "at least 1");
}

}  // namespace spvet
