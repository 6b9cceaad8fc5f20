// Floats that are not IEEE 754 can be stored, moved and converted, but not computed with.
#include "passes/framework/checker.h"

#include "passes/arithmetic/float_encodings.rules.inc"

namespace spvet {
namespace {

bool has_other_encoding(const Type& type) {
  return type.encoding != Type::kIeee754 && type.component().exists();
}

bool between(Op opcode, Op first, Op last) { return first <= opcode && opcode <= last; }

// The result of a math library function, unless only an operand has another encoding.
const Type& library_type(const Checker& checker, Inst inst) {
  const auto is_affected = [](const Type& type) {
    return !type.is_matrix() && has_other_encoding(type) && !type.holds(kHoldsMicroscaling);
  };
  const InstructionSet set = checker.module.instruction_set(inst);
  if (!is_one_of(set, InstructionSet::GlslStd450, InstructionSet::OpenClStd)) return kNoType;
  const Type* found =
      is_affected(checker.result_type(inst)) ? &checker.result_type(inst) : &kNoType;
  for_each_used_id(checker.module, inst, [&](Id id, uint32_t /*word*/) {
    if (is_affected(checker.module.type_of(id))) found = &checker.module.type_of(id);
  });
  return *found;
}

// The type that an instruction computes with, if it needs IEEE 754.
const Type& computed_type(const Checker& checker, Inst inst) {
  using enum Op;
  const Type& result = checker.result_type(inst);
  if (between(inst.opcode, VectorTimesScalar, OuterProduct) ||
      between(inst.opcode, DPdx, FwidthCoarse) ||
      inst.is(FAdd, FSub, FMul, FDiv, FRem, FMod, FNegate, FmaKHR, AtomicFAddEXT, AtomicFMinEXT,
              AtomicFMaxEXT, AtomicLoad, AtomicExchange, GroupNonUniformRotateKHR,
              GroupNonUniformBroadcast, GroupNonUniformBroadcastFirst, GroupNonUniformShuffle,
              GroupNonUniformShuffleXor, GroupNonUniformShuffleUp, GroupNonUniformShuffleDown,
              GroupNonUniformQuadBroadcast, GroupNonUniformQuadSwap, GroupNonUniformFAdd,
              GroupNonUniformFMul, GroupNonUniformFMin)) {
    return result;
  }
  if (between(inst.opcode, IsNan, Unordered) ||
      between(inst.opcode, FOrdEqual, FUnordGreaterThanEqual)) {
    return checker.type_of(inst, 3);
  }
  if (inst.is(GroupNonUniformAllEqual) ||
      (inst.is(AtomicStore) && checker.type_of(inst, 4).holds(kHoldsMicroscaling))) {
    return checker.type_of(inst, 4);
  }
  if (inst.is(ExtInst)) return library_type(checker, inst);
  return inst.is(Dot) && !result.holds(kHoldsBFloat16) ? result : kNoType;
}

// QUIRK(shared-float-encodings): the same for the instructions that spirv-val lets pass.
const Type& shared_type(const Checker& checker, Inst inst) {
  using enum Op;
  if (inst.is(AtomicStore)) return checker.type_of(inst, 4);
  if (inst.is(SubgroupAllEqualKHR)) return checker.type_of(inst, 3);
  const bool yields_it = between(inst.opcode, GroupBroadcast, GroupSMax) ||
                         between(inst.opcode, GroupIAddNonUniformAMD, GroupSMaxNonUniformAMD) ||
                         inst.is(GroupNonUniformFMax, GroupFMulKHR, SubgroupFirstInvocationKHR,
                                 SubgroupReadInvocationKHR);
  return yields_it ? checker.result_type(inst) : kNoType;
}

}  // namespace

void check_float_encodings(Checker& checker) {
  const Module& module = checker.module;

  for (const InstIndex index : module.all_insts()) {
    const Inst inst = module.inst(index);
    if (const Type& type = computed_type(checker, inst); has_other_encoding(type)) {
      checker.report(rule::float_encoding_unsupported, inst, type.encoding);
    } else if (const Type& shared = shared_type(checker, inst); has_other_encoding(shared)) {
      checker.report(rule::float_encoding_shared, inst, shared.encoding);
    }
  }
}

}  // namespace spvet
