// Types that name a storage class.
#include "passes/common/type_parts.h"
#include "passes/types/uniqueness.h"

#include "passes/types/pointers.rules.inc"

namespace spvet {
namespace {

bool is_foreign_to_vulkan(StorageClass storage) {
  using enum StorageClass;
  return is_one_of(storage, CrossWorkgroup, Generic, AtomicCounter, CodeSectionINTEL,
                   DeviceOnlyALTERA, HostOnlyALTERA);
}

// Instructions at module scope are checked in order, on one thread.
struct ForwardDeclarations {
  explicit ForwardDeclarations(Checker& checker) : first(checker.kept) {}

  SparseMap first;
};

}  // namespace

void check_pointer_type(Checker& checker, Inst inst) {
  expect_part(checker, inst, 3);
  if (!checker.vulkan()) return;
  const auto storage = inst.as<StorageClass>(2);
  if (is_foreign_to_vulkan(storage)) {
    checker.report(rule::pointer_type_storage, inst, vuid::StandaloneSpirv_None_04643, storage,
                   "a pointer");
  }
}

void check_untyped_pointer_type(Checker& checker, Inst inst) {
  using enum StorageClass;
  if (!checker.vulkan()) return;
  const auto storage = inst.as<StorageClass>(2);
  if (storage == Workgroup) {
    checker.expect_capability(inst, Capability::WorkgroupMemoryExplicitLayoutKHR,
                              "an untyped pointer into Workgroup storage");
  } else if (is_one_of(storage, UniformConstant, Image)) {
    checker.expect_capability(inst, Capability::DescriptorHeapEXT,
                              "an untyped pointer into UniformConstant or Image storage");
  } else if (!is_one_of(storage, StorageBuffer, PhysicalStorageBuffer, Uniform, PushConstant)) {
    checker.report(rule::pointer_type_storage, inst,
                   vuid::StandaloneSpirv_OpTypeUntypedPointerKHR_11417, storage,
                   "an untyped pointer");
  }
}

void check_forward_pointer(Checker& checker, Inst inst) {
  if (!checker.expect_definition(inst, 1, Op::TypePointer)) return;
  uint32_t& first = checker.memo<ForwardDeclarations>().first[inst.word(1)];
  if (first != 0) {
    checker.report(rule::duplicate_type, inst, inst.index, inst.id(1), InstIndex{first});
    return;
  }
  first = raw(inst.index);
  const Type& pointer = checker.module.type(inst.id(1));
  const Type& pointee = checker.module.type(checker.module.def(inst.id(1)).id(3));
  const auto storage = inst.as<StorageClass>(2);
  if (pointer.storage != storage) {
    checker.report(rule::forward_pointer_target, inst, inst.id(1), pointer.storage, storage);
  } else if (checker.vulkan() && storage != StorageClass::PhysicalStorageBuffer) {
    checker.report(rule::pointer_type_storage, inst,
                   vuid::StandaloneSpirv_OpTypeForwardPointer_04711, storage, "a forward pointer");
  }
  if (!pointee.is_struct()) {
    checker.report(rule::forward_pointer_target, inst, inst.id(1), pointee, "a struct");
  }
}

void check_buffer_type(Checker& checker, Inst inst) {
  const auto storage = inst.as<StorageClass>(2);
  if (!is_one_of(storage, StorageClass::Uniform, StorageClass::StorageBuffer)) {
    checker.wrong_value(inst, 2, storage, "Uniform or StorageBuffer");
  }
}

}  // namespace spvet
