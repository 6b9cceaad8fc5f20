// Conversions between pointers and addresses, and to and from the Generic storage class.
#include "passes/common/exact_signature.h"

#include "passes/arithmetic/pointer_casts.rules.inc"

namespace spvet {
namespace {

// SPV_INTEL_masked_gather_scatter converts whole vectors of pointers.
const Type& pointer_in(const Module& module, const Type& type) {
  return type.is(Op::TypeVector) && module.has(Capability::MaskedGatherScatterINTEL)
             ? type.element()
             : type;
}

void check_address_conversion(Checker& checker, Inst inst, const Type& pointers,
                              const Type& integers) {
  const Module& module = checker.module;
  const Type& result = checker.result_type(inst);
  const Type& operand = checker.type_of(inst, 3);
  if (operand.is_vector() && !result.is_vector()) inexact_result(checker, inst, "a vector");
  if (result.is_vector() && (!operand.is_vector() || operand.count != result.count)) {
    checker.wrong_shape(inst, 3, "a vector", "with as many components as ", result);
    return;
  }
  const StorageClass storage = pointer_in(module, pointers).storage;
  const bool buffers_only = module.addressing_model == AddressingModel::PhysicalStorageBuffer64;
  if (module.addressing_model == AddressingModel::Logical ||
      (buffers_only && storage != StorageClass::PhysicalStorageBuffer)) {
    checker.report(rule::pointer_has_no_address, inst, storage, module.addressing_model);
  } else if (buffers_only && checker.vulkan() && integers.width != 64) {
    checker.report(rule::address_width, inst, vuid::StandaloneSpirv_PhysicalStorageBuffer64_04710,
                   integers);
  }
}

TypeClass address_class(const Module& module, TypeClass integers) {
  return module.has(Capability::MaskedGatherScatterINTEL) ? integers : integers.scalar();
}

bool expect_generic_pair(Checker& checker, Inst inst, const Type& generic, const Type& specific) {
  if (!checker.result_type(inst).is_pointer()) return checker.wrong_result(inst, "a pointer");
  const Type& from = checker.type_of(inst, 3);
  if (!from.is_pointer()) return checker.wrong_operand(inst, 3, "a pointer");
  using enum StorageClass;
  if (generic.storage != Generic ||
      !is_one_of(specific.storage, Workgroup, CrossWorkgroup, Function, CodeSectionINTEL)) {
    return checker.report(rule::generic_cast_storage, inst, from.storage,
                          checker.result_type(inst).storage);
  }
  return generic.pointee() == specific.pointee() ||
         checker.report(rule::generic_cast_pointee, inst, from, checker.result_type(inst));
}

}  // namespace

void check_pointer_to_integer(Checker& checker, Inst inst) {
  const Type& pointers = checker.type_of(inst, 3);
  if (!checker.expect_result(inst, address_class(checker.module, kUnsigned))) return;
  if (pointer_in(checker.module, pointers).is_pointer()) {
    check_address_conversion(checker, inst, pointers, checker.result_type(inst));
  } else {
    checker.wrong_operand(inst, 3, "a pointer");
  }
}

void check_integer_to_pointer(Checker& checker, Inst inst) {
  const Type& pointers = checker.result_type(inst);
  if (!pointer_in(checker.module, pointers).is_pointer()) {
    checker.wrong_result(inst, "a pointer");
  } else if (checker.expect_operand(inst, 3, address_class(checker.module, kInt))) {
    check_address_conversion(checker, inst, pointers, checker.type_of(inst, 3));
  }
}

void check_cast_to_generic(Checker& checker, Inst inst) {
  expect_generic_pair(checker, inst, checker.result_type(inst), checker.type_of(inst, 3));
}

void check_cast_from_generic(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (expect_generic_pair(checker, inst, checker.type_of(inst, 3), result) && inst.has(4) &&
      inst.as<StorageClass>(4) != result.storage) {
    checker.wrong_value(inst, 4, inst.as<StorageClass>(4), result.storage);
  }
}

void check_address_to_acceleration_structure(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, type_class(Op::TypeAccelerationStructureKHR))) return;
  const Type& address = checker.type_of(inst, 3);
  if (!kUnsigned.scalar().bits(64).matches(address) &&
      !kUnsigned.vector(2).bits(32).matches(address)) {
    checker.wrong_operand(inst, 3, "one unsigned 64-bit integer, or a vector of two 32-bit ones");
  }
}

}  // namespace spvet
