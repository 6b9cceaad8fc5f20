// Hit objects and invocation reordering, in their NV and EXT forms.
#include "passes/rays/operands.h"

#include "passes/rays/hit_objects.rules.inc"

namespace spvet {
namespace {

// The position of the optional Hint, which Bits follows; 0 if the instruction does not reorder.
uint32_t hint_word(Op opcode) {
  switch (opcode) {
    case Op::ReorderThreadWithHitObjectNV:
    case Op::ReorderThreadWithHitObjectEXT:
      return 2;
    case Op::HitObjectReorderExecuteShaderEXT:
      return 3;
    case Op::HitObjectTraceReorderExecuteEXT:
      return 13;
    case Op::HitObjectTraceMotionReorderExecuteEXT:
      return 14;
    default:
      return 0;
  }
}

void check_hit_object(Checker& checker, Inst inst, Op type, const char* wanted) {
  if (hint_word(inst.opcode) == 0) checker.expect_stages(inst, kTracingStages, inst.opcode);
  const uint32_t word = checker.module.result(inst) == Id::none ? 1 : 3;
  if (!checker.type_of(inst, word).pointee().is(type)) checker.wrong_operand(inst, word, wanted);
}

constexpr RayData only(StorageClass storage, const char* name) { return {storage, storage, name}; }

}  // namespace

void check_hit_object_nv(Checker& checker, Inst inst) {
  check_hit_object(checker, inst, Op::TypeHitObjectNV, "a pointer to an OpTypeHitObjectNV");
}

void check_hit_object_ext(Checker& checker, Inst inst) {
  check_hit_object(checker, inst, Op::TypeHitObjectEXT, "a pointer to an OpTypeHitObjectEXT");
}

void check_motion_hit_record(Checker& checker, Inst inst) {
  checker.expect_stages(inst, kTracingStages, inst.opcode);
}

void check_hit_object_data(Checker& checker, Inst inst) {
  using enum StorageClass;
  const uint32_t hint = hint_word(inst.opcode);
  const uint32_t last = (hint == 0 ? inst.size : hint) - 1U;
  switch (inst.opcode) {
    case Op::HitObjectRecordHitNV:
    case Op::HitObjectRecordHitWithIndexNV:
      return check_ray_data(checker, inst, last,
                            {HitObjectAttributeNV, HitObjectAttributeEXT, "HitObjectAttributeNV"});
    case Op::HitObjectGetAttributesNV:
      return check_ray_data(checker, inst, last,
                            only(HitObjectAttributeNV, "HitObjectAttributeNV"));
    case Op::HitObjectGetAttributesEXT:
      return check_ray_data(checker, inst, last,
                            only(HitObjectAttributeEXT, "HitObjectAttributeEXT"));
    case Op::HitObjectRecordFromQueryEXT:
      return check_ray_data(checker, inst, 4, only(HitObjectAttributeEXT, "HitObjectAttributeEXT"));
    case Op::HitObjectExecuteShaderNV:
      return check_ray_data(checker, inst, last, only(RayPayloadKHR, "RayPayloadKHR"));
    default:
      return check_ray_data(checker, inst, last, kRayPayload);
  }
}

void check_reordering(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::RayGenerationKHR, inst.opcode);
  const uint32_t hint = hint_word(inst.opcode);
  if (hint == 0 || !inst.has(hint)) return;
  if (!inst.has(hint + 1)) {
    checker.report(rule::operand_count, inst, "hint operands", 1, "both Hint and Bits, or neither");
  } else if (checker.expect_operand(inst, hint, kInt32Scalar)) {
    checker.expect_operand(inst, hint + 1, kInt32Scalar);
  }
}

}  // namespace spvet
