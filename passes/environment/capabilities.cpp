// Which capabilities an environment takes, and which need each other.
#include "passes/framework/checker.h"
#include "passes/framework/operands/requirements.h"

#include "passes/environment/capabilities.rules.inc"

namespace spvet {
namespace {

using enum Capability;

// Each Vulkan version takes every other capability in the core of its SPIR-V version.
constexpr auto kForeignToVulkan = [] {
  EnumSet<Capability, raw(UniformDecoration) + 1> set;
  for (const Capability capability :
       {Addresses,      Linkage,          Kernel,        Vector16,    Float16Buffer,
        ImageBasic,     ImageReadWrite,   ImageMipmap,   Pipes,       Groups,
        DeviceEnqueue,  LiteralSampler,   AtomicStorage, ImageRect,   SampledRect,
        GenericPointer, SubgroupDispatch, NamedBarrier,  PipeStorage, UniformDecoration}) {
    set.add(capability);
  }
  return set;
}();

enum class Condition : uint8_t { none, full_profile, images };

struct OpenClCapability {
  Capability capability;
  uint8_t since;
  Condition condition = Condition::none;
};

constexpr OpenClCapability kOpenClCapabilities[] = {
    {Addresses, 12},
    {Linkage, 12},
    {Kernel, 12},
    {Vector16, 12},
    {Float16Buffer, 12},
    {Float16, 12},
    {Float64, 12},
    {Int8, 12},
    {Int16, 12},
    {Int64, 12, Condition::full_profile},
    {ImageBasic, 12},
    {LiteralSampler, 12, Condition::images},
    {Sampled1D, 12, Condition::images},
    {Image1D, 12, Condition::images},
    {SampledBuffer, 12, Condition::images},
    {ImageBuffer, 12, Condition::images},
    {ImageReadWrite, 20, Condition::images},
    {Pipes, 20},
    {Groups, 20},
    {DeviceEnqueue, 20},
    {GenericPointer, 20},
    {SubgroupDispatch, 22},
    {PipeStorage, 22},
};

// QUIRK(image-capability-order): spirv-val counts ImageBasic only from its declaration on.
struct ImageSupport {
  explicit ImageSupport(Checker& checker) {
    for (const InstIndex index : checker.module.section(Section::capabilities)) {
      from = index;
      if (checker.module.inst(index).as<Capability>(1) == ImageBasic) return;
    }
  }

  InstIndex from = InstIndex::none;
};

void refuse(Checker& checker, Inst inst, const Rule& broken, const char* condition) {
  const auto capability = inst.as<Capability>(1);
  const grammar::Entry& entry = *grammar::find(capability);
  // What the module's version lacks is reported as a missing extension or version.
  if (!is_in_version(checker.module, entry) || has_any_extension(checker.module, entry)) return;
  checker.report(broken, inst, checker.options.target.name, capability, condition);
}

void check_opencl_capability(Checker& checker, Inst inst) {
  const Target& target = checker.options.target;
  for (const OpenClCapability& row : kOpenClCapabilities) {
    if (row.capability != inst.as<Capability>(1)) continue;
    if (row.since > target.api_version) break;
    if (row.condition == Condition::full_profile && target.embedded) break;
    if (row.condition == Condition::images && checker.memo<ImageSupport>().from >= inst.index) {
      refuse(checker, inst, rule::capability_not_allowed,
             " unless ImageBasic is declared before it");
    }
    return;
  }
  refuse(checker, inst, rule::capability_not_allowed, "");
}

}  // namespace

void check_capability_declaration(Checker& checker, Inst inst) {
  const auto capability = inst.as<Capability>(1);
  const Target& target = checker.options.target;
  if (target.is_vulkan() && kForeignToVulkan.has(capability)) {
    // QUIRK(vulkan-1-1-spirv-1-4-capabilities): spirv-val has no list for this target.
    const bool is_lenient = target.api_version == 11 && target.spirv_version == 4;
    refuse(checker, inst,
           is_lenient ? rule::capability_outside_vulkan : rule::capability_not_allowed, "");
  } else if (target.is_opencl()) {
    check_opencl_capability(checker, inst);
  }
  if (capability == CooperativeMatrixKHR && checker.module.has(Shader)) {
    checker.expect_capability(inst, VulkanMemoryModel, "CooperativeMatrixKHR in a shader");
  }
}

}  // namespace spvet
