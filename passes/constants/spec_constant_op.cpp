// OpSpecConstantOp: which operations it may wrap, and the rules of the wrapped one.
#include <algorithm>

#include "passes/common/exact_signature.h"
#include "passes/common/shapes.h"
#include "passes/framework/walk/dispatch.h"

#include "passes/constants/spec_constant_op.rules.inc"

namespace spvet {
namespace {

using enum Op;

bool is_access_chain(Op opcode) {
  return is_one_of(opcode, AccessChain, InBoundsAccessChain, PtrAccessChain, InBoundsPtrAccessChain,
                   UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR, UntypedPtrAccessChainKHR,
                   UntypedInBoundsPtrAccessChainKHR);
}

bool is_for_kernels(Op opcode) {
  return is_access_chain(opcode) ||
         is_one_of(opcode, ConvertFToS, ConvertSToF, ConvertFToU, ConvertUToF, ConvertPtrToU,
                   ConvertUToPtr, GenericCastToPtr, PtrCastToGeneric, Bitcast, FNegate, FAdd, FSub,
                   FMul, FDiv, FRem, FMod);
}

bool is_for_all(Op opcode) {
  return (LogicalEqual <= opcode && opcode <= SLessThanEqual) ||
         (ShiftRightLogical <= opcode && opcode <= Not) ||
         is_one_of(opcode, SConvert, FConvert, SNegate, IAdd, ISub, IMul, UDiv, SDiv, UMod, SRem,
                   SMod, VectorShuffle, CompositeExtract, CompositeInsert,
                   CooperativeMatrixLengthKHR, CooperativeMatrixLengthNV);
}

// False if no module may wrap the opcode.
bool check_wrappable(Checker& checker, Inst inst, Op opcode) {
  const Module& module = checker.module;
  const auto require = [&](bool is_met, const char* need) {
    if (!is_met) checker.report(rule::spec_operation_not_enabled, inst, opcode, need);
    return true;
  };
  if (is_for_all(opcode)) return true;
  if (is_for_kernels(opcode))
    return require(module.has(Capability::Kernel), "the capability Kernel");
  if (opcode == QuantizeToF16)
    return require(module.has(Capability::Shader), "the capability Shader");
  if (opcode == UConvert) {
    return require(module.version >= 4 || module.has(Capability::Kernel) ||
                       module.has(Extension::SPV_AMD_gpu_shader_int16),
                   "SPIR-V 1.4, the capability Kernel or SPV_AMD_gpu_shader_int16");
  }
  return checker.report(rule::spec_operation_unknown, inst, opcode);
}

// Kernels may also compute with the addresses of global variables.
void check_constant_operands(Checker& checker, Inst inst, Op opcode) {
  const Module& module = checker.module;
  const bool takes_addresses =
      is_access_chain(opcode) || is_one_of(opcode, ConvertPtrToU, Bitcast, PtrCastToGeneric);
  for_each_used_id(module, inst, [&](Id id, uint32_t /*word*/) {
    const IdRecord& record = module.ids[id];
    if (module.is_constant(id) || record.has(kIsType) ||
        is_one_of(record.opcode, Undef, PoisonKHR) ||
        (takes_addresses && record.has(kIsGlobalVariable))) {
      return;
    }
    checker.report(rule::spec_operand_not_constant, inst, id, record.opcode);
  });
}

// Whose rules a wrapped operation on a cooperative matrix or an OpTypeVectorIdEXT gets.
Op judged_as(Op opcode, const Type& result) {
  if (!has_layout(result)) return opcode;
  // QUIRK(specialized-matrix-division): spirv-val gives it the rules of a remainder.
  if (opcode == UDiv) return UMod;
  // QUIRK(specialized-matrix-remainder): spirv-val gives these the rules of an addition.
  if (is_one_of(opcode, IMul, SRem, SMod)) return IAdd;
  return is_one_of(opcode, FMul, FRem, FMod) ? FAdd : opcode;
}

// The wrapped instruction as it would stand in a function.
Inst unwrap(Arena& arena, Inst inst, Op opcode) {
  const auto size = static_cast<uint16_t>(inst.size - 1);
  const std::span<uint32_t> words = arena.uninitialized<uint32_t>(size);
  words[0] = uint32_t{size} << 16 | raw(opcode);
  words[1] = inst.word(1);
  words[2] = inst.word(2);
  std::ranges::copy(inst.words(4), words.begin() + 3);
  return {words.data(), inst.index, size, opcode};
}

}  // namespace

void check_spec_constant_op(Checker& checker, Inst inst) {
  const auto opcode = static_cast<Op>(inst.word(3));
  if (!check_wrappable(checker, inst, opcode)) return;
  if (checker.wants(Group::strict)) check_constant_operands(checker, inst, opcode);
  const Type& result = checker.result_type(inst);
  if (result.is_cooperative_matrix() && is_one_of(opcode, SRem, SMod, FRem, FMod)) {
    inexact_result(checker, inst, "a scalar or vector");
  }
  if (!is_access_chain(opcode)) {
    run_instruction_checks(checker, unwrap(checker.scratch, inst, judged_as(opcode, result)));
  } else if (!result.is_pointer()) {
    inexact_result(checker, inst, "a pointer");
  }
}

}  // namespace spvet
