// OpLoad and its predicated form.
#include "passes/common/pointers.h"
#include "passes/memory/access.h"
#include "passes/memory/descriptor_heap.h"
#include "passes/memory/logical_pointers.h"
#include "passes/memory/memory_operands.h"

#include "passes/memory/loads.rules.inc"

namespace spvet {
namespace {

bool check_loaded_pointer(Checker& checker, Inst inst, uint32_t mask_word) {
  if (!check_accessed_pointer(checker, inst, 3)) return false;
  const Type& pointer = checker.type_of(inst, 3);
  const Type& loaded = checker.result_type(inst);
  if (pointer.is(Op::TypePointer) && pointer.pointee() != loaded) {
    return checker.report(rule::pointee_mismatch, inst, loaded, inst.id(3), pointer.pointee());
  }
  if (loaded.is(Op::TypeFunction)) return checker.wrong_result(inst, "a type that has values");
  check_memory_operands(checker, inst, mask_word, {.source = 3, .moved = &loaded});
  return true;
}

// Handles and outputs are restricted only with heaps, in mesh shaders, or by small texels.
SPVET_NOINLINE bool is_plain_handle_or_output(const Checker& checker, Inst inst) {
  const Module& module = checker.module;
  return !module.has(Capability::DescriptorHeapEXT) &&
         !checker.current.function().stages.has_any(ExecutionModel::MeshEXT) &&
         (module.declared_contents & kHoldsSmallScalar) == 0 &&
         is_plain_access(module, inst.id(3), checker.result_type(inst), 0,
                         kHoldsRuntimeArray | kHoldsPointer);
}

}  // namespace

SPVET_NOINLINE void check_load(Checker& checker, Inst inst) {
  if (!check_loaded_pointer(checker, inst, 4)) return;
  check_logical_pointer_result(checker, inst);
  const Type& loaded = checker.result_type(inst);
  if (loaded.holds(kHoldsRuntimeArray) && !checker.options.before_hlsl_legalization) {
    checker.report(rule::runtime_array_loaded, inst, loaded);
  }
  check_small_aggregate(checker, inst, loaded, rule::small_type_access);
  if (checker.type_of(inst, 3).storage == StorageClass::Output &&
      checker.current.function().stages.has_any(ExecutionModel::MeshEXT)) {
    checker.report(rule::mesh_output_read, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_MeshEXT_07107), inst.id(3));
  }
  if (checker.module.has(Capability::DescriptorHeapEXT)) check_descriptor_load(checker, inst);
}

bool is_plain_load(const Checker& checker, Inst inst) {
  constexpr uint64_t kRestrictedStorage = bits_of(StorageClass::Output);
  return has_plain_memory_operands(inst, 4) &&
         (is_plain_access(checker.module, inst.id(3), checker.result_type(inst),
                          kRestrictedStorage) ||
          is_plain_handle_or_output(checker, inst));
}

void check_predicated_load(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, kNumeric) || !check_loaded_pointer(checker, inst, 6)) return;
  checker.expect_operand(inst, 4, kBool.scalar());
  checker.expect_operand(inst, 5, checker.result_type(inst));
  check_not_volatile(checker, inst, 6);
}

}  // namespace spvet
