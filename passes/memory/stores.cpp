// OpStore and its predicated form.
#include "passes/common/pointers.h"
#include "passes/common/type_match.h"
#include "passes/framework/checker.h"
#include "passes/memory/access.h"
#include "passes/memory/memory_operands.h"

#include "passes/memory/stores.rules.inc"

namespace spvet {
namespace {

// Whether the options let a value of another type be stored.
bool check_relaxed_store(Checker& checker, Inst inst, const Type& pointee, const Type& stored) {
  if (!checker.options.relax_struct_store ||
      !have_same_struct_layout(checker, pointee, stored, Members::all_but_last))
    return false;
  if (checker.wants(Group::strict) &&
      !have_same_struct_layout(checker, pointee, stored, Members::all)) {
    checker.report(rule::relaxed_store_layout, inst, stored, pointee);
  }
  return true;
}

bool check_stored_pointer(Checker& checker, Inst inst, uint32_t mask_word) {
  if (!check_accessed_pointer(checker, inst, 1)) return false;
  check_writable(checker, inst, 1,
                 inst.is(Op::Store) ? rule::store_read_only : rule::read_only_written);
  const Type& pointer = checker.type_of(inst, 1);
  const Type& stored = checker.type_of(inst, 2);
  if (!stored.exists() || stored.is_void()) return checker.wrong_operand(inst, 2, "a value");
  if (pointer.is(Op::TypePointer) && pointer.pointee() != stored &&
      !check_relaxed_store(checker, inst, pointer.pointee(), stored)) {
    return checker.report(rule::pointee_mismatch, inst, stored, inst.id(1), pointer.pointee());
  }
  check_memory_operands(checker, inst, mask_word, {.target = 1, .moved = &stored});
  return true;
}

}  // namespace

SPVET_NOINLINE void check_store(Checker& checker, Inst inst) {
  if (!check_stored_pointer(checker, inst, 3)) return;
  const Type& stored = checker.type_of(inst, 2);
  if (checker.wants(Group::strict))
    check_small_aggregate(checker, inst, stored, rule::small_type_store);
  if (checker.vulkan() && !checker.options.before_hlsl_legalization &&
      (checker.facts.types.reached_contents(stored) &
       (kHoldsImageOrSampler | kHoldsAccelerationStructure)) != 0) {
    checker.report(rule::handle_stored, inst, vuid::StandaloneSpirv_OpTypeImage_06924, inst.id(2),
                   stored);
  }
}

bool is_plain_store(const Checker& checker, Inst inst) {
  using enum StorageClass;
  constexpr uint64_t kRestrictedStorage = bits_of(UniformConstant, Input, Uniform, PushConstant);
  return has_plain_memory_operands(inst, 3) &&
         is_plain_access(checker.module, inst.id(1), checker.type_of(inst, 2), kRestrictedStorage);
}

void check_predicated_store(Checker& checker, Inst inst) {
  if (!checker.expect_operand(inst, 2, kNumeric) || !check_stored_pointer(checker, inst, 4)) return;
  checker.expect_operand(inst, 3, kBool.scalar());
  check_not_volatile(checker, inst, 4);
}

}  // namespace spvet
