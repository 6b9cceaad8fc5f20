// Decorations of computed values.
#include "passes/common/scope.h"
#include "passes/decorations/traits.h"

#include "passes/decorations/values.rules.inc"

namespace spvet::decorations {
namespace {

bool is_division_or_root(const Module& module, Inst inst) {
  return inst.is(Op::FDiv) || (module.instruction_set(inst) == InstructionSet::OpenClStd &&
                               inst.as<OpenClStd>(4) == OpenClStd::sqrt);
}

void check_kernel_rounding(Checker& checker, const Decorated& decorated, Inst target) {
  if (is_division_or_root(checker.module, target)) {
    checker.expect_capability(target, Capability::RoundedDivideSqrtINTEL,
                              "FPRoundingMode on a division or square root");
  } else if (!target.is(Op::FConvert, Op::ConvertFToU, Op::ConvertFToS, Op::ConvertSToF,
                        Op::ConvertUToF)) {
    wrong_target(checker, decorated, "conversions with a float on either side");
  }
}

// Null if a rounded value may be used there.
const char* fault_in_use(const Module& module, Inst user, uint32_t word) {
  using enum StorageClass;
  if (user.is(Op::FConvert) || grammar::is_non_semantic(module.instruction_set(user))) {
    return nullptr;
  }
  if (!user.is(Op::Store) || word != 2) return "uses it without storing it";
  const Type& pointer = module.type_of(user.id(1));
  const Type& stored = pointer.is(Op::TypePointer) ? pointer.pointee() : module.type_of(user.id(2));
  if (!kFloat.bits(16).matches(stored)) return "stores it as something other than 16-bit floats";
  return is_one_of(pointer.storage, StorageBuffer, PhysicalStorageBuffer, Uniform, PushConstant,
                   Input, Output)
             ? nullptr
             : "stores it outside buffers and interfaces";
}

}  // namespace

void check_relaxed_precision(Checker& checker, const Decorated& decorated) {
  if (!decorated.is_member() && checker.module.ids[decorated.target].has(kIsType)) {
    wrong_target(checker, decorated, "values, variables, functions and struct members");
  }
}

void check_uniform(Checker& checker, const Decorated& decorated) {
  const Type& type = checker.module.type_of(decorated.target);
  if (!type.exists() || type.is_void()) return wrong_target(checker, decorated, "values");
  if (decorated.kind == Decoration::UniformId) {
    check_execution_scope(checker, checker.module.inst(decorated.inst), 3);
  }
}

void check_no_wrap(Checker& checker, const Decorated& decorated) {
  using enum Op;
  const Op opcode = checker.module.opcode_of(decorated.target);
  if (!is_one_of(opcode, IAdd, ISub, IMul, ShiftLeftLogical, SNegate, ExtInst,
                 ExtInstWithForwardRefsKHR)) {
    wrong_target(checker, decorated, "integer operations that can overflow");
  } else if (opcode == SNegate && decorated.kind == Decoration::NoUnsignedWrap) {
    meaningless(checker, decorated, "operations that can be unsigned");
  }
}

void check_fast_math(Checker& checker, const Decorated& decorated) {
  if (!has_bit(decorated.value, FPFastMathMode::AllowTransform)) return;
  for (const auto needed : {FPFastMathMode::AllowContract, FPFastMathMode::AllowReassoc}) {
    if (has_bit(decorated.value, needed) || !is_direct(checker.module, decorated)) continue;
    checker.report(rule::fast_math_flags, decorated.inst, decorated.target, needed);
    return;
  }
}

void check_rounding_mode(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  if (checker.vulkan() &&
      !module.has(Capability::StorageBuffer16BitAccess, Capability::StoragePushConstant16,
                  Capability::StorageInputOutput16)) {
    checker.report(rule::capability_missing, decorated.inst, "FPRoundingMode under Vulkan",
                   "StorageBuffer16BitAccess, StoragePushConstant16 or StorageInputOutput16");
  }
  const Inst target = module.def(decorated.target);
  if (module.has(Capability::Kernel)) check_kernel_rounding(checker, decorated, target);
  if (!module.has(Capability::Shader)) return;
  const FPRoundingMode mode{decorated.value};
  if (!target.is(Op::FConvert)) {
    wrong_target(checker, decorated, "OpFConvert alone in a shader");
  } else if (checker.vulkan() && !is_one_of(mode, FPRoundingMode::RTE, FPRoundingMode::RTZ)) {
    checker.report(rule::rounding_mode_not_allowed, target,
                   vuid::StandaloneSpirv_FPRoundingMode_04675, decorated.target, mode);
  }
}

void check_on_value(Checker& checker, const Decorated& decorated) {
  if (!checker.module.type_of(decorated.target).exists()) meaningless(checker, decorated, "values");
}

void check_on_pointer(Checker& checker, const Decorated& decorated) {
  if (checker.module.type_of(decorated.target).is_pointer()) return;
  meaningless(checker, decorated, "pointers");
}

void check_saturated(Checker& checker, const Decorated& decorated) {
  const Inst target = checker.module.def(decorated.target);
  if (target.is(Op::ConvertFToU, Op::ConvertFToS, Op::UConvert, Op::SConvert, Op::ConvertPtrToU)) {
    return;
  }
  meaningless(checker, decorated, "conversions to integers that do not saturate by themselves");
}

}  // namespace spvet::decorations

namespace spvet {

void check_rounded_value_uses(Checker& checker) {
  const Module& module = checker.module;

  // Marked first, so that a use costs the same however many decorations its value has.
  const Column<InstIndex, bool> is_rounded{checker.scratch.zeroed<bool>(module.insts.rows)};
  for (const Decorated& decorated : module.decoration_table.rows) {
    const IdRecord& target = module.ids[decorated.target];
    is_rounded[target.inst] |=
        decorated.kind == Decoration::FPRoundingMode && target.opcode == Op::FConvert;
  }
  for (const InstIndex index : module.section(Section::functions)) {
    const Inst user = module.inst(index);
    const auto is_rounded_id = [&](Id id) { return is_rounded[module.ids[id].inst]; };
    for_each_used_id_if(module, user, is_rounded_id, [&](Id id, uint32_t word) {
      if (const char* fault = decorations::fault_in_use(module, user, word)) {
        checker.report(rule::rounded_value_use, module.ids[id].inst, id, index, user.opcode, fault);
      }
    });
  }
}

}  // namespace spvet
