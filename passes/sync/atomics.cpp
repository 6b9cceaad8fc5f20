// Atomic instructions.
#include "passes/sync/semantics.h"

#include "passes/sync/atomics.rules.inc"

namespace spvet {
namespace {

bool is_float_arithmetic(Inst inst) {
  return inst.is(Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT);
}

bool is_half_vector(const Type& type) {
  return kFloat.vector().bits(16).matches(type) && is_one_of(type.count, 2U, 4U);
}

bool check_atomic_result(Checker& checker, Inst inst) {
  const bool is_float = is_float_arithmetic(inst);
  if ((is_float || inst.is(Op::AtomicExchange)) && is_half_vector(checker.result_type(inst))) {
    return checker.expect_capability(inst, Capability::AtomicFloat16VectorNV,
                                     "an atomic on a vector of 16-bit floats");
  }
  if (is_float) return checker.expect_result(inst, kFloat.scalar());
  return checker.expect_result(
      inst, inst.is(Op::AtomicLoad, Op::AtomicExchange) ? kNumeric.scalar() : kInt.scalar());
}

void check_float_capability(Checker& checker, Inst inst, const Type& type) {
  using enum Capability;
  if (!type.is_scalar() || !checker.module.has(Shader)) return;
  const bool adds = inst.is(Op::AtomicFAddEXT);
  if (type.width == 16) {
    checker.expect_capability(inst, adds ? AtomicFloat16AddEXT : AtomicFloat16MinMaxEXT,
                              "this atomic on a 16-bit float");
  } else if (type.width == 32) {
    checker.expect_capability(inst, adds ? AtomicFloat32AddEXT : AtomicFloat32MinMaxEXT,
                              "this atomic on a 32-bit float");
  } else if (type.width == 64) {
    checker.expect_capability(inst, adds ? AtomicFloat64AddEXT : AtomicFloat64MinMaxEXT,
                              "this atomic on a 64-bit float");
  }
}

bool check_atomic_storage(Checker& checker, Inst inst, StorageClass storage) {
  using enum StorageClass;
  const auto refuse = [&](const char* by, Vuid vuid = Vuid::none) {
    return checker.report(rule::atomic_storage_class, inst, vuid, storage, by);
  };
  const bool suits_vulkan = is_one_of(storage, Uniform, StorageBuffer, Workgroup, Image,
                                      PhysicalStorageBuffer, TaskPayloadWorkgroupEXT);
  const bool suits_opencl = is_one_of(storage, Function, Workgroup, CrossWorkgroup, Generic);
  if (checker.vulkan()) return suits_vulkan || refuse("Vulkan", vuid::StandaloneSpirv_None_04686);
  if (!suits_vulkan && !suits_opencl && storage != AtomicCounter) return refuse("SPIR-V");
  if (storage == Function && checker.module.has(Capability::Shader)) return refuse("a shader");
  if (!checker.opencl()) return true;
  if (!suits_opencl) return refuse("OpenCL");
  const Target& target = checker.options.target;
  return storage != Generic || target.api_version != 12 || target.embedded || refuse("OpenCL 1.2");
}

// What every atomic shares: the pointer at `word`, then the scope and the semantics.
bool check_atomic_access(Checker& checker, Inst inst, uint32_t word) {
  check_scope_and_semantics(checker, inst, word + 1);
  const Type& pointer = checker.type_of(inst, word);
  if (!pointer.is_pointer()) return checker.wrong_operand(inst, word, "a pointer");
  check_atomic_storage(checker, inst, pointer.storage);
  return true;
}

void check_atomic_width(Checker& checker, Inst inst, const Type& data) {
  if (kInt.scalar().bits(64).matches(data)) {
    checker.expect_capability(inst, Capability::Int64Atomics, "an atomic on a 64-bit integer");
  }
}

}  // namespace

void check_atomic(Checker& checker, Inst inst) {
  const bool has_pointer = check_atomic_access(checker, inst, 3);
  if (!check_atomic_result(checker, inst)) return;
  const Type& result = checker.result_type(inst);
  const Type& pointer = checker.type_of(inst, 3);
  if (has_pointer && pointer.is(Op::TypePointer) && pointer.pointee() != result) {
    checker.wrong_result(inst, pointer.pointee());
    return;
  }
  check_atomic_width(checker, inst, result);
  if (is_float_arithmetic(inst)) check_float_capability(checker, inst, result);
  const bool compares = inst.is(Op::AtomicCompareExchange, Op::AtomicCompareExchangeWeak);
  for (uint32_t word = compares ? 7 : 6; word < inst.size; ++word) {
    checker.expect_operand(inst, word, result);
  }
}

void check_atomic_store(Checker& checker, Inst inst) {
  if (!check_atomic_access(checker, inst, 1)) return;
  const Type& pointer = checker.type_of(inst, 1);
  if (!pointer.is(Op::TypePointer)) {
    checker.expect_operand(inst, 4, kNumeric.scalar());
  } else if (kNumeric.scalar().matches(pointer.pointee())) {
    checker.expect_operand(inst, 4, pointer.pointee());
  } else {
    checker.wrong_operand(inst, 1, "a pointer to an integer or float scalar");
  }
  check_atomic_width(checker, inst, checker.type_of(inst, 4));
}

void check_atomic_flag(Checker& checker, Inst inst) {
  const bool has_result = inst.is(Op::AtomicFlagTestAndSet);
  if (has_result) checker.expect_result(inst, kBool.scalar());
  const uint32_t word = has_result ? 3 : 1;
  if (check_atomic_access(checker, inst, word) &&
      !kInt32Scalar.matches(checker.type_of(inst, word).pointee())) {
    checker.wrong_operand(inst, word, "a typed pointer to a 32-bit integer");
  }
}

}  // namespace spvet
