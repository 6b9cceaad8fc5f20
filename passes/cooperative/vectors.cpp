// Products and accumulations of cooperative vectors.
#include "passes/common/exact_signature.h"
#include "passes/common/pointers.h"
#include "passes/cooperative/matrix_type.h"

#include "passes/cooperative/vectors.rules.inc"

namespace spvet {
namespace {

using Property = CooperativeMatrix::Property;

void check_array_pointer(Checker& checker, Inst inst, uint32_t word) {
  using enum StorageClass;
  if (!check_accessed_pointer(checker, inst, word)) return;
  const Type& pointer = checker.type_of(inst, word);
  if (!pointer.pointee().is_array() || !kNumeric.matches(pointer.pointee().element())) {
    checker.wrong_operand(inst, word, "a pointer to an array of numeric scalars or vectors");
  } else if (!is_one_of(pointer.storage, Workgroup, StorageBuffer, PhysicalStorageBuffer)) {
    checker.wrong_operand(
        inst, word, "a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage");
  }
}

Property length_of(const Type& vector) {
  return vector.is(Op::TypeVectorIdEXT, Op::TypeArray) && vector.count != 0 ? vector.count
                                                                            : Property();
}

}  // namespace

void check_vector_matrix_product(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const bool has_bias = inst.is(Op::CooperativeVectorMatrixMulAddNV);
  check_array_pointer(checker, inst, 5);
  if (has_bias) check_array_pointer(checker, inst, 8);

  const uint32_t stride = has_bias ? 15 : 12;
  if (!checker.type_of(inst, 3).is(Op::TypeVectorIdEXT))
    inexact_operand(checker, inst, 3, "a cooperative vector");
  expect_exact_operand(checker, inst, stride, kInt32Scalar);

  const Type& result = checker.result_type(inst);
  if (!result.is(Op::TypeVectorIdEXT)) return;
  if (!kInt32Scalar.matches(result.element()) && !kFloat.bits(16, 32).matches(result.element())) {
    checker.wrong_result(inst, "a vector of 32-bit integers, or of 16-bit or 32-bit floats");
  }
  const uint32_t m_word = has_bias ? 11 : 8;
  expect_agreement(checker, inst, "the result's length", length_of(result), "M",
                   module.fixed_integer(inst.id(m_word)));
  const Property interpretation = module.fixed_integer(inst.id(4));
  if (interpretation && interpretation != raw(ComponentType::SignedInt8PackedNV) &&
      interpretation != raw(ComponentType::UnsignedInt8PackedNV)) {
    expect_agreement(checker, inst, "the input's length", length_of(checker.type_of(inst, 3)), "K",
                     module.fixed_integer(inst.id(m_word + 1)));
  }
}

void check_vector_accumulation(Checker& checker, Inst inst) {
  check_array_pointer(checker, inst, 1);
  if (!inst.is(Op::CooperativeVectorOuterProductAccumulateNV)) return;
  const Type& a = checker.type_of(inst, 3);
  const Type& b = checker.type_of(inst, 4);
  if (a.is(Op::TypeVectorIdEXT) && b.is(Op::TypeVectorIdEXT) && a.element() != b.element()) {
    checker.wrong_operand(inst, 4, "a vector with the component type of A");
  }
}

}  // namespace spvet
