#include "passes/common/scope.h"

namespace spvet {
namespace {

bool check_subgroup_memory_scope(Checker& checker, Inst inst) {
  if (checker.module.has(Capability::SubgroupBallotKHR, Capability::SubgroupVoteKHR)) return true;
  if (checker.options.target.api_version == 10) {
    return checker.report(
        rule::memory_scope_not_allowed, inst, vuid::StandaloneSpirv_SubgroupVoteKHR_07951,
        Scope::Subgroup, "Vulkan 1.0 has subgroups only with SubgroupBallotKHR or SubgroupVoteKHR");
  }
  if (checker.wants(Group::pedantic) && !checker.module.has(Capability::GroupNonUniform)) {
    checker.report(rule::subgroup_scope_without_capability, inst,
                   vuid::StandaloneSpirv_SubgroupVoteKHR_07951);
  }
  return true;
}

bool check_vulkan_memory_scope(Checker& checker, Inst inst, Scope scope) {
  const Module& module = checker.module;
  switch (scope) {
    case Scope::CrossDevice:
      return checker.report(rule::memory_scope_not_allowed, inst, vuid::StandaloneSpirv_None_04638,
                            scope, "Vulkan has nothing wider than Device");
    case Scope::Subgroup:
      return check_subgroup_memory_scope(checker, inst);
    case Scope::ShaderCallKHR:
      return checker.expect_stages(inst, stages::kRayTracing, "the memory scope ShaderCallKHR",
                                   vuid::StandaloneSpirv_None_04640);
    case Scope::Workgroup:
      if (module.memory_model == MemoryModel::GLSL450 &&
          checker.current.function().stages.has_any(ExecutionModel::TessellationControl)) {
        return checker.report(rule::memory_scope_not_allowed, inst,
                              vuid::StandaloneSpirv_ExecutionModel_07320, scope,
                              "tessellation control has it only under the Vulkan memory model");
      }
      return checker.expect_stages(inst, kWorkgroupStages, "the memory scope Workgroup",
                                   vuid::StandaloneSpirv_None_07321);
    default:
      return true;
  }
}

}  // namespace

std::optional<Scope> known_scope(const Checker& checker, Inst inst, uint32_t word) {
  const std::optional<uint64_t> value = checker.module.fixed_integer(inst.id(word));
  if (!value) return std::nullopt;
  const Scope scope{static_cast<uint32_t>(*value)};
  return grammar::find(scope) != nullptr ? std::optional(scope) : std::nullopt;
}

bool check_unknown_value(Checker& checker, Inst inst, uint32_t word) {
  if (!checker.module.has(Capability::Shader)) return true;
  return checker.module.has(Capability::CooperativeMatrixNV)
             ? checker.expect_constant(inst, word)
             : checker.wrong_definition(inst, word, "an OpConstant, as this is a shader");
}

bool check_scope(Checker& checker, Inst inst, uint32_t word) {
  const Module& module = checker.module;
  if (!checker.expect_operand(inst, word, kInt32Scalar)) return false;
  if (const std::optional<uint64_t> value = module.fixed_integer(inst.id(word))) {
    return grammar::find(Scope{static_cast<uint32_t>(*value)}) != nullptr ||
           checker.wrong_value(inst, word, *value, "the number of a scope");
  }
  return check_unknown_value(checker, inst, word);
}

bool check_execution_scope(Checker& checker, Inst inst, uint32_t word) {
  if (!check_scope(checker, inst, word)) return false;
  if (!checker.vulkan()) return true;
  const std::optional<Scope> scope = known_scope(checker, inst, word);
  if (!scope || scope == Scope::Subgroup) return true;
  if (scope == Scope::Workgroup) {
    return checker.expect_stages(inst, kWorkgroupStages, "the execution scope Workgroup",
                                 vuid::StandaloneSpirv_None_04637);
  }
  return checker.report(rule::execution_scope_not_allowed, inst, vuid::StandaloneSpirv_None_04636,
                        *scope, "Workgroup or Subgroup");
}

bool check_memory_scope(Checker& checker, Inst inst, uint32_t word) {
  if (!check_scope(checker, inst, word)) return false;
  const std::optional<Scope> scope = known_scope(checker, inst, word);
  if (!scope) return true;
  if (scope == Scope::QueueFamily) {
    return checker.expect_capability(inst, Capability::VulkanMemoryModel,
                                     "the memory scope QueueFamily");
  }
  if (scope == Scope::Device && checker.module.has(Capability::VulkanMemoryModel)) {
    return checker.expect_capability(inst, Capability::VulkanMemoryModelDeviceScope,
                                     "the memory scope Device, under the Vulkan memory model,");
  }
  return !checker.vulkan() || check_vulkan_memory_scope(checker, inst, *scope);
}

}  // namespace spvet
