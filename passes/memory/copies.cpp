// OpCopyMemory and OpCopyMemorySized.
#include "passes/common/pointers.h"
#include "passes/framework/checker.h"
#include "passes/memory/access.h"
#include "passes/memory/memory_operands.h"
#include "passes/memory/small_storage.h"

#include "passes/memory/copies.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kTarget = 1;
constexpr uint32_t kSource = 2;
constexpr uint32_t kSize = 3;

bool check_pointers(Checker& checker, Inst inst) {
  for (const uint32_t word : {kTarget, kSource}) {
    if (!checker.type_of(inst, word).is_pointer()) {
      return checker.wrong_operand(inst, word, "a pointer");
    }
  }
  if (checker.wants(Group::strict)) check_writable(checker, inst, kTarget, rule::read_only_written);
  return true;
}

void check_masks(Checker& checker, Inst inst, uint32_t first) {
  using enum MemoryAccess;
  const MemoryUse use{.source = kSource, .target = kTarget};
  const uint32_t second = check_memory_operands(checker, inst, first, use);
  if (!inst.has(second)) return;
  if (checker.module.version < 4) {
    checker.report(rule::operand_count, inst, "memory operand masks", 2, "1 before SPIR-V 1.4");
  }
  check_memory_operands(checker, inst, second, use);
  if (has_bit(inst.word(first), MakePointerVisible)) {
    checker.report(rule::memory_operand, inst, MakePointerVisible, "is in the target's mask");
  }
  if (has_bit(inst.word(second), MakePointerAvailable)) {
    checker.report(rule::memory_operand, inst, MakePointerAvailable, "is in the source's mask");
  }
}

// The smallest number of bytes that a shader can copy from or to a storage class.
uint32_t copy_unit(const Module& module, StorageClass storage, bool is_target) {
  using enum StorageClass;
  if (module.has(Capability::Int8)) return 1;
  const auto stores = [&](uint32_t bits) {
    if (is_target && storage == Input) return false;
    return storage != PhysicalStorageBuffer && stores_small_scalars(module, storage, bits);
  };
  const bool has_halves = module.has(Capability::Int16) || stores(16);
  // QUIRK(workgroup-copy-unit): in spirv-val, 8-bit access to Workgroup storage implies no 16-bit
  // access.
  if (stores(8) && (has_halves || storage != Workgroup)) return 1;
  return has_halves ? 2 : 4;
}

void check_size(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (!checker.expect_operand(inst, kSize, kInt.scalar())) return;
  const std::optional<int64_t> size = module.fixed_signed_integer(inst.id(kSize));
  if (!size) return;
  const Type& type = checker.type_of(inst, kSize);
  // QUIRK(odd-signedness): spirv-val takes a Signedness above 1 for unsigned.
  if (*size == 0 || (*size < 0 && module.inst(type.inst).word(3) == 1)) {
    checker.wrong_value(inst, kSize, *size, "a positive size");
    return;
  }
  if (!module.has(Capability::Shader) || type.width != 32) return;
  for (const uint32_t word : {kTarget, kSource}) {
    const StorageClass storage = checker.type_of(inst, word).storage;
    const uint32_t unit = copy_unit(module, storage, word == kTarget);
    if (*size % unit == 0) continue;
    checker.report(rule::copy_size, inst, checker.if_vulkan(vuid::RuntimeSpirv_Size_11165),
                   static_cast<uint32_t>(*size), storage, unit);
    return;
  }
}

}  // namespace

void check_copy_memory(Checker& checker, Inst inst) {
  if (!check_pointers(checker, inst)) return;
  const Type& target = checker.type_of(inst, kTarget).pointee();
  const Type& source = checker.type_of(inst, kSource).pointee();
  if (target.is_void() || source.is_void()) {
    checker.wrong_operand(inst, target.is_void() ? kTarget : kSource, "a pointer to data");
  } else if (!target.exists() && !source.exists()) {
    checker.wrong_operand(inst, kSource, "a typed pointer, as the target is untyped");
  } else if (target.exists() && source.exists() && target != source) {
    checker.report(rule::pointee_mismatch, inst, source, inst.id(kTarget), target);
  }
  check_masks(checker, inst, 3);
  if (checker.facts.types.has_storage_only_parts(target)) {
    checker.report(rule::small_type_access, inst, target);
  }
}

void check_copy_memory_sized(Checker& checker, Inst inst) {
  if (!check_pointers(checker, inst)) return;
  check_size(checker, inst);
  check_masks(checker, inst, 4);
}

}  // namespace spvet
