// Strict rules on the instructions that access a built-in.
#include "passes/builtins/steps.h"
#include "passes/common/interface_variables.h"
#include "passes/framework/checker.h"

#include "passes/builtins/accesses.rules.inc"

namespace spvet {
namespace {

// Compilers declare these in gl_PerVertex whether or not the shader uses them.
std::optional<Capability> capability_for(BuiltIn builtin, Stages stages) {
  if (builtin == BuiltIn::ClipDistance) return Capability::ClipDistance;
  if (builtin == BuiltIn::CullDistance) return Capability::CullDistance;
  if (builtin != BuiltIn::PointSize) return std::nullopt;
  if (stages.has_any(ExecutionModel::Geometry)) return Capability::GeometryPointSize;
  if (stages.has_any(stages::kTessellation)) return Capability::TessellationPointSize;
  return std::nullopt;
}

Stages stages_that_change(BuiltIn builtin) {
  using enum BuiltIn;
  if (builtin == RayTmaxKHR) return ExecutionModel::IntersectionKHR;
  const bool follows_subgroup =
      is_one_of(builtin, SMIDNV, WarpIDNV, SubgroupSize, SubgroupLocalInvocationId, SubgroupEqMask,
                SubgroupGeMask, SubgroupGtMask, SubgroupLeMask, SubgroupLtMask);
  return follows_subgroup ? stages::kRayTracing - ExecutionModel::AnyHitKHR : Stages{};
}

void check_volatile(Checker& checker, const InterfaceVariable& variable, Inst access,
                    Stages stages) {
  const BuiltIn builtin = variable.qualifiers.builtin;
  const Stages changing = stages & stages_that_change(builtin);
  if (changing.empty()) return;
  if (!checker.module.has(Capability::VulkanMemoryModel)) {
    if (variable.qualifiers.has(Decoration::Volatile)) return;
    checker.report(rule::builtin_not_volatile, variable.inst,
                   vuid::StandaloneSpirv_VulkanMemoryModel_04678, builtin, changing.first(),
                   variable.id);
  } else if (access.is(Op::Load) && !has_bit(access.word(4), MemoryAccess::Volatile)) {
    checker.report(rule::builtin_not_volatile, access,
                   vuid::StandaloneSpirv_VulkanMemoryModel_04679, builtin, changing.first(),
                   "this load");
  }
}

std::optional<BuiltIn> accessed_builtin(const Module& module, InterfaceFacts& facts,
                                        const InterfaceVariable& variable, Inst access) {
  if (variable.qualifiers.has(Decoration::BuiltIn)) return variable.qualifiers.builtin;
  if (!access.is(Op::AccessChain, Op::InBoundsAccessChain)) return std::nullopt;
  const bool is_arrayed = variable.type->is_array();
  const StructFacts* block =
      facts.structure(is_arrayed ? variable.type->element() : *variable.type);
  const std::optional<uint64_t> member = module.fixed_integer(access.id(is_arrayed ? 5 : 4));
  if (block == nullptr || !member || *member >= block->builtins.size()) return std::nullopt;
  return block->builtins[*member];
}

}  // namespace

void check_builtin_accesses(Checker& checker) {
  const Module& module = checker.module;
  InterfaceFacts facts(checker);
  BuiltInSet reported;
  for (const FunctionIndex function : module.all_functions()) {
    const Stages stages = module.functions[function].stages;
    for (const VariableUse& use : checker.facts.variable_uses[function]) {
      const InterfaceVariable* variable = facts.variable(use.variable);
      const Inst access = module.inst(use.inst);
      if (variable == nullptr || grammar::is_non_semantic(module.instruction_set(access))) continue;
      const std::optional<BuiltIn> builtin = accessed_builtin(module, facts, *variable, access);
      if (!builtin) continue;
      const std::optional<Capability> needed = capability_for(*builtin, stages);
      if (needed && !module.has(*needed) && reported.insert(*builtin))
        checker.report(rule::builtin_capability, access, *builtin, *needed);
      if (checker.vulkan()) check_volatile(checker, *variable, access, stages);
    }
  }
}

}  // namespace spvet
