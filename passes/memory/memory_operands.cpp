#include "passes/memory/memory_operands.h"

#include <algorithm>

#include "passes/common/pointers.h"
#include "passes/common/scope.h"
#include "passes/framework/checker.h"

namespace spvet {
namespace {

// The first of the instruction's pointers that is a physical one; else none.
Id physical_pointer(const Checker& checker, Inst inst, const MemoryUse& use) {
  for (const uint32_t word : {use.target, use.source}) {
    if (word != 0 && checker.type_of(inst, word).storage == StorageClass::PhysicalStorageBuffer) {
      return inst.id(word);
    }
  }
  return Id::none;
}

uint32_t physical_alignment(Checker& checker, Inst inst, uint32_t word, const MemoryUse& use) {
  if (word == 0) return 0;
  const Type& pointer = checker.type_of(inst, word);
  if (pointer.storage != StorageClass::PhysicalStorageBuffer) return 0;
  const Type& data = pointer.is(Op::TypePointer) ? pointer.pointee() : *use.moved;
  return data.shape != 0 ? data.width / 8 : checker.facts.types[data].largest_scalar_bytes;
}

void check_alignment(Checker& checker, Inst inst, uint32_t alignment, const MemoryUse& use) {
  if (!is_power_of_two(alignment)) {
    checker.report(rule::access_alignment, inst, alignment, "a power of two", "");
    return;
  }
  const uint32_t needed = std::max(physical_alignment(checker, inst, use.source, use),
                                   physical_alignment(checker, inst, use.target, use));
  if (alignment >= needed) return;
  // QUIRK(untyped-store-alignment): spirv-val compares the alignment of untyped loads only.
  if (use.source == 0 && checker.type_of(inst, use.target).is(Op::TypeUntypedPointerKHR)) {
    checker.report(rule::untyped_store_alignment, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_PhysicalStorageBuffer64_06314),
                   alignment, needed);
  } else {
    checker.report(rule::access_alignment, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_PhysicalStorageBuffer64_06314),
                   alignment, "at least the size of the largest scalar, ", needed);
  }
}

void check_shared_storage(Checker& checker, Inst inst, uint32_t word) {
  using enum StorageClass;
  if (word == 0) return;
  const StorageClass storage = checker.type_of(inst, word).storage;
  if (is_one_of(storage, Uniform, StorageBuffer, PhysicalStorageBuffer, Workgroup, CrossWorkgroup,
                Generic, Image)) {
    return;
  }
  checker.report(rule::pointer_storage_class, inst, inst.id(word), storage,
                 MemoryAccess::NonPrivatePointer,
                 "a buffer, or Workgroup, CrossWorkgroup, Generic or Image storage");
}

}  // namespace

uint32_t check_memory_operands(Checker& checker, Inst inst, uint32_t word, const MemoryUse& use) {
  using enum MemoryAccess;
  const uint32_t mask = inst.word(word++);
  if (has_bit(mask, Aligned)) {
    check_alignment(checker, inst, inst.word(word++), use);
  } else if (const Id pointer = physical_pointer(checker, inst, use); pointer != Id::none) {
    checker.report(rule::access_alignment_missing, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_PhysicalStorageBuffer64_04708), pointer);
  }
  for (const MemoryAccess bit : {MakePointerAvailable, MakePointerVisible}) {
    if (!has_bit(mask, bit)) continue;
    if (bit == MakePointerAvailable ? use.target == 0 : use.source == 0) {
      checker.report(rule::memory_operand, inst, bit,
                     use.target == 0 ? "is only for writes" : "is only for reads");
    } else if (!has_bit(mask, NonPrivatePointer)) {
      checker.report(rule::memory_operand, inst, bit, "needs NonPrivatePointer beside it");
    }
    check_memory_scope(checker, inst, word++);
  }
  if (has_bit(mask, NonPrivatePointer)) {
    check_shared_storage(checker, inst, use.target);
    check_shared_storage(checker, inst, use.source);
  }
  return word + (has_bit(mask, AliasScopeINTELMask) ? 1 : 0) +
         (has_bit(mask, NoAliasINTELMask) ? 1 : 0);
}

}  // namespace spvet
