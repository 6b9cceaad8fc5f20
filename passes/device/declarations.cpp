// What a module declares: its version, its capabilities and its extensions.
#include <algorithm>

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

// Khronos' layer never asks for the extension of non-semantic instructions.
constexpr Requirement kUncheckedExtension{&rule::device_feature_strict, kExtension.vuid,
                                          Test::extension};

// Nor for one kind of cooperative matrix where the other's feature, of the same name, is on.
struct Namesake {
  Capability capability;
  Requirement checked;
  Requirement unchecked;

  constexpr Namesake(Capability declared, Key other)
      : capability(declared), checked(kCapability), unchecked(kCapability) {
    checked.unless[0] = unchecked.when[0] = other;
    unchecked.rule = &rule::device_feature_strict;
  }
};

constexpr Namesake kNamesakes[] = {{Capability::CooperativeMatrixKHR, Key::cooperativeMatrix_NV},
                                   {Capability::CooperativeMatrixNV, Key::cooperativeMatrix_KHR}};

void add_capability(Needs& needs, Inst inst, int64_t row) {
  const auto* found = std::ranges::find(kNamesakes, inst.as<Capability>(1), &Namesake::capability);
  if (found == std::end(kNamesakes)) return needs.add(kCapability, inst, row);
  needs.add(found->checked, inst, row);
  needs.add(found->unchecked, inst, row);
}

}  // namespace

void find_declared_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  needs.add(kSpirvVersion, kWholeModule, module.version);
  for (const InstIndex index : module.section(Section::capabilities)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::Capability)) continue;
    if (const auto* row = device::find_spirv_capability(inst.as<Capability>(1))) {
      add_capability(needs, inst, row - device::tables::kSpirvCapabilities.data());
    } else {
      checker.report(rule::capability_not_in_vulkan, inst,
                     vuid::VkShaderModuleCreateInfo_pCode_08739, inst.as<Capability>(1));
    }
  }
  for (const InstIndex index : module.section(Section::extensions)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::Extension)) continue;
    if (const auto* row = device::find_spirv_extension(inst.string(1))) {
      const bool is_checked = row->name.view() != "SPV_KHR_non_semantic_info";
      needs.add(is_checked ? kExtension : kUncheckedExtension, inst,
                row - device::tables::kSpirvExtensions.data());
    } else {
      checker.report(rule::extension_not_in_vulkan, inst,
                     vuid::VkShaderModuleCreateInfo_pCode_08741, StringOperand{inst, 1});
    }
  }
}

}  // namespace spvet
