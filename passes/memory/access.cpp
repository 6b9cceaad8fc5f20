#include "passes/memory/access.h"

#include "passes/common/pointers.h"
#include "passes/framework/checker.h"
#include "passes/memory/memory_operands.h"

namespace spvet {
namespace {

bool is_in_uniform_block(Checker& checker, Id pointer) {
  const Module& module = checker.module;
  const Inst origin = origin_past_chains_and_copies(checker, pointer);
  return origin.is(Op::Variable) &&
         module.has_decoration(without_outer_array(variable_data_type(module, origin)).id,
                               Decoration::Block);
}

}  // namespace

void check_small_aggregate(Checker& checker, Inst inst, const Type& moved, const Rule& broken) {
  if (moved.is_scalar() || moved.is(Op::TypeVector, Op::TypeMatrix, Op::TypePointer)) return;
  if (checker.facts.types.has_storage_only_parts(moved)) checker.report(broken, inst, moved);
}

void check_not_volatile(Checker& checker, Inst inst, uint32_t mask_word) {
  if (has_bit(inst.word(mask_word), MemoryAccess::Volatile)) {
    checker.report(rule::memory_operand, inst, MemoryAccess::Volatile, "cannot be predicated");
  }
}

void check_writable(Checker& checker, Inst inst, uint32_t word, const Rule& broken) {
  using enum StorageClass;
  constexpr Stages kHitStages{ExecutionModel::AnyHitKHR, ExecutionModel::ClosestHitKHR};
  const Id pointer = inst.id(word);
  const StorageClass storage = checker.type_of(inst, word).storage;
  if (is_one_of(storage, UniformConstant, Input, PushConstant, ShaderRecordBufferKHR)) {
    checker.report(broken, inst, pointer, storage, "");
  } else if (storage == HitAttributeKHR && checker.current.function().stages.has_any(kHitStages)) {
    checker.report(broken, inst, checker.if_vulkan(vuid::StandaloneSpirv_HitAttributeKHR_04703),
                   pointer, storage, " in hit shaders");
  } else if (storage == Uniform && checker.vulkan() && is_in_uniform_block(checker, pointer)) {
    checker.report(broken, inst, vuid::StandaloneSpirv_Uniform_06925, pointer, storage,
                   " in a Block");
  }
}

}  // namespace spvet
