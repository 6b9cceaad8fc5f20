// OpBitcast.
#include "passes/common/exact_signature.h"
#include "passes/common/shapes.h"

#include "passes/arithmetic/bitcasts.rules.inc"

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

bool check_bitcast_types(Checker& checker, Inst inst) {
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
  // A long vector is cast like any vector, and a cooperative one component by component.
  const bool by_layout = checker.module.has(Capability::LongVectorEXT)
                             ? to.is_cooperative_matrix() || from.is_cooperative_matrix()
                             : has_layout(to) || has_layout(from);
  if (by_layout && !expect_result_layout(checker, inst, 3)) {
    return false;
  }
  if (to.is_pointer()) {
    return may_hold_address(checker.module, from) || checker.wrong_operand(inst, 3, kAddressTypes);
  }
  if (from.is_pointer()) {
    return may_hold_address(checker.module, to) || checker.wrong_result(inst, kAddressTypes);
  }
  // QUIRK(bitcast-of-bools): spirv-val counts a bool as one bit.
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

void check_exact_bitcast(Checker& checker, Inst inst, const Type& from, const Type& to) {
  const uint64_t from_bits = stored_bits(checker.module, from);
  const uint64_t to_bits = stored_bits(checker.module, to);
  if (from.is_pointer() && to.is_pointer()) {
    if (from.storage != to.storage)
      checker.report(rule::bitcast_storage, inst, from.storage, to.storage);
  } else if (from_bits != 0 && to_bits != 0 && from_bits != to_bits) {
    checker.report(rule::bitcast_address_size, inst, from, from_bits, to, to_bits);
  } else if (to.is_cooperative_matrix() && from.width != to.width) {
    inexact_operand(checker, inst, 3, "components as wide as the result's");
  }
}

}  // namespace

bool is_plain_bitcast(const Checker& checker, Inst inst) {
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  constexpr TypeClass kPlain = kNumeric.with_shapes(kScalarBit | kVectorBit);
  return kPlain.matches(to) && kPlain.matches(from) && total_bits(to) == total_bits(from) &&
         (from != to || !checker.wants(Group::pedantic));
}

SPVET_NOINLINE void check_bitcast(Checker& checker, Inst inst) {
  if (!check_bitcast_types(checker, inst)) return;
  const Type& to = checker.result_type(inst);
  const Type& from = checker.type_of(inst, 3);
  if (from == to) {
    if (checker.wants(Group::pedantic)) checker.report(rule::bitcast_to_same_type, inst, to);
  } else if (checker.wants(Group::strict)) {
    check_exact_bitcast(checker, inst, from, to);
  }
}

}  // namespace spvet
