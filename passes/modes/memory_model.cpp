// The addressing and memory models that an environment and a module's capabilities allow.
#include "passes/framework/checker.h"

#include "passes/modes/memory_model.rules.inc"

namespace spvet {

void check_memory_model_choice(Checker& checker, Inst inst) {
  using enum AddressingModel;
  const Module& module = checker.module;
  const auto addressing = inst.as<AddressingModel>(1);
  const auto memory = inst.as<MemoryModel>(2);
  if (memory != MemoryModel::Vulkan && module.has(Capability::VulkanMemoryModel)) {
    checker.report(rule::memory_model_not_allowed, inst, "memory", memory,
                   "the VulkanMemoryModel capability", MemoryModel::Vulkan);
  }
  if (checker.vulkan() && !is_one_of(addressing, Logical, PhysicalStorageBuffer64)) {
    checker.report(rule::memory_model_not_allowed, inst, vuid::StandaloneSpirv_None_04635,
                   "addressing", addressing, "Vulkan", "Logical or PhysicalStorageBuffer64");
  }
  if (checker.opencl() && !is_one_of(addressing, Physical32, Physical64)) {
    checker.report(rule::memory_model_not_allowed, inst, "addressing", addressing, "OpenCL",
                   "Physical32 or Physical64");
  }
  if (checker.opencl() && memory != MemoryModel::OpenCL) {
    checker.report(rule::memory_model_not_allowed, inst, "memory", memory, "OpenCL",
                   MemoryModel::OpenCL);
  }
  if (module.has(Capability::BindlessTextureNV) && !module.uses(Op::SamplerImageAddressingModeNV)) {
    checker.report(rule::sampler_addressing_missing, kWholeModule);
  }
}

void check_sampler_addressing_width(Checker& checker, Inst inst) {
  if (!is_one_of(inst.word(1), 32U, 64U)) checker.wrong_value(inst, 1, inst.word(1), "32 or 64");
}

}  // namespace spvet
