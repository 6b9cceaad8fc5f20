// OpBitcast, and conversions to and from pointers.
#include "passes/arithmetic/exact_types.h"
#include "passes/arithmetic/shapes.h"

#include "passes/arithmetic/casts.rules.inc"

namespace spvet {
namespace {

uint64_t total_bits(const Type& type) { return uint64_t{type.width} * type.count; }

bool may_hold_address(const Module& module, const Type& type) {
  if (type.is_pointer() || kInt.scalar().matches(type)) return true;
  return kInt.vector().bits(32).matches(type) &&
         (module.version >= 5 || module.has(Extension::SPV_KHR_physical_storage_buffer));
}

constexpr const char* kBitcastTypes =
    "a pointer, or a scalar, vector or cooperative matrix of numbers";
constexpr const char* kAddressTypes =
    "a pointer or an integer scalar, or from SPIR-V 1.5 on a vector of 32-bit integers";

[[gnu::noinline]] bool check_any_bitcast(Checker& checker, Inst inst) {
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  constexpr TypeClass kBits = kNumeric.or_cooperative_matrix();
  if (!to.is_pointer() && !kBits.matches(to)) {
    if (!to.is(Op::TypeVectorIdEXT)) return checker.wrong_result(inst, kBitcastTypes);
    inexact_result(checker, inst, kBitcastTypes);
  }
  if (!from.is_pointer() && !kBits.matches(from)) {
    if (!from.is(Op::TypeVectorIdEXT)) return checker.wrong_operand(inst, 3, kBitcastTypes);
    inexact_operand(checker, inst, 3, kBitcastTypes);
  }
  const bool by_layout = to.is_cooperative_matrix() || from.is_cooperative_matrix() ||
                         (has_layout(to) && has_layout(from));
  if (by_layout && !expect_result_layout(checker, inst, 3)) {
    return false;
  }
  if (to.is_pointer()) {
    return may_hold_address(checker.module, from) || checker.wrong_operand(inst, 3, kAddressTypes);
  }
  if (from.is_pointer()) {
    return may_hold_address(checker.module, to) || checker.wrong_result(inst, kAddressTypes);
  }
  // spirv-val counts a bool as one bit.
  const auto bits = [](const Type& type) {
    return type.width == 0 ? type.count : total_bits(type);
  };
  return bits(to) == bits(from) ||
         checker.report(rule::bitcast_size, inst, from, bits(from), to, bits(to));
}

// 0 for a pointer without a numeric address.
uint64_t stored_bits(const Module& module, const Type& type) {
  if (!type.is_pointer()) return total_bits(type);
  if (module.addressing_model == AddressingModel::Physical32) return 32;
  const bool is_wide = module.addressing_model == AddressingModel::Physical64 ||
                       type.storage == StorageClass::PhysicalStorageBuffer;
  return is_wide ? 64 : 0;
}

[[gnu::noinline]] void check_exact_bitcast(Checker& checker, Inst inst, const Type& from,
                                           const Type& to) {
  const uint64_t from_bits = stored_bits(checker.module, from);
  const uint64_t to_bits = stored_bits(checker.module, to);
  if (from == to) {
    checker.report(rule::bitcast_to_same_type, inst, to);
  } else if (from.is_pointer() && to.is_pointer()) {
    if (from.storage != to.storage)
      checker.report(rule::bitcast_storage, inst, from.storage, to.storage);
  } else if (from_bits != 0 && to_bits != 0 && from_bits != to_bits) {
    checker.report(rule::bitcast_address_size, inst, from, from_bits, to, to_bits);
  } else if (to.is_cooperative_matrix() && from.width != to.width) {
    inexact_operand(checker, inst, 3, "components as wide as the result's");
  }
}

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
    checker.report(rule::operand_shape, inst, OperandName{inst, 3}, inst.id(3), operand, "a vector",
                   "with as many components as ", result);
    return;
  }
  const StorageClass storage = pointer_in(module, pointers).storage;
  const bool buffers_only = module.addressing_model == AddressingModel::PhysicalStorageBuffer64;
  if (module.addressing_model == AddressingModel::Logical ||
      (buffers_only && storage != StorageClass::PhysicalStorageBuffer)) {
    checker.report(rule::pointer_has_no_address, inst, storage, module.addressing_model);
  } else if (buffers_only && checker.vulkan() && integers.width != 64) {
    checker.report(rule::address_width, inst, Vuid{4710}, integers);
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

void check_bitcast(Checker& checker, Inst inst) {
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  constexpr TypeClass kPlain = kNumeric.with_shapes(kScalarBit | kVectorBit);
  const bool is_plain =
      kPlain.matches(to) && kPlain.matches(from) && total_bits(to) == total_bits(from);
  if ((is_plain || check_any_bitcast(checker, inst)) && checker.wants(Group::strict)) {
    check_exact_bitcast(checker, inst, from, to);
  }
}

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
