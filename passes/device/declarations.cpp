// What a module declares: its version, its capabilities and its extensions.
#include "passes/framework/devices.h"

#include "passes/device/declarations.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kSpirvVersion{
    &rule::device_version, vuid::VkShaderModuleCreateInfo_pCode_08737, Test::spirv_version};
constexpr Requirement kCapability{&rule::device_capability,
                                  vuid::VkShaderModuleCreateInfo_pCode_08740, Test::capability};
constexpr Requirement kExtension{&rule::device_extension,
                                 vuid::VkShaderModuleCreateInfo_pCode_08742, Test::extension};

}  // namespace

void find_declared_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  needs.add(kSpirvVersion, kWholeModule, module.version);
  for (const InstIndex index : module.section(Section::capabilities)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::Capability)) continue;
    if (const auto* row = device::find_spirv_capability(inst.as<Capability>(1))) {
      needs.add(kCapability, inst, row - device::tables::kSpirvCapabilities.data());
    } else {
      checker.report(rule::capability_not_in_vulkan, inst,
                     vuid::VkShaderModuleCreateInfo_pCode_08739, inst.as<Capability>(1));
    }
  }
  for (const InstIndex index : module.section(Section::extensions)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::Extension)) continue;
    if (const auto* row = device::find_spirv_extension(inst.string(1))) {
      needs.add(kExtension, inst, row - device::tables::kSpirvExtensions.data());
    } else {
      checker.report(rule::extension_not_in_vulkan, inst,
                     vuid::VkShaderModuleCreateInfo_pCode_08741, StringOperand{inst, 1});
    }
  }
}

}  // namespace spvet
