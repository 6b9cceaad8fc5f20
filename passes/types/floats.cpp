#include "passes/framework/checker.h"

#include "passes/types/floats.rules.inc"

namespace spvet {
namespace {

uint32_t width_of(FPEncoding encoding) {
  switch (encoding) {
    case FPEncoding::BFloat16KHR:
      return 16;
    case FPEncoding::Float6E2M3EXT:
    case FPEncoding::Float6E3M2EXT:
      return 6;
    case FPEncoding::Float4E2M1EXT:
      return 4;
    default:
      return 8;
  }
}

bool may_declare_half(const Module& module) {
  using enum Capability;
  return module.has(Float16Buffer, StorageBuffer16BitAccess, StoragePushConstant16,
                    StorageInputOutput16, WorkgroupMemoryExplicitLayout16BitAccessKHR) ||
         module.has(Extension::SPV_AMD_gpu_shader_half_float,
                    Extension::SPV_AMD_gpu_shader_half_float_fetch);
}

}  // namespace

// The grammar gives each encoding its capability.
void check_float_type(Checker& checker, Inst inst) {
  const uint32_t width = inst.word(2);
  if (inst.has(3)) {
    const auto encoding = inst.as<FPEncoding>(3);
    if (width == width_of(encoding)) return;
    checker.report(rule::float_width, inst, width, width_of(encoding), encoding);
  } else if (width == 32) {
    return;
  } else if (width == 64) {
    checker.expect_capability(inst, Capability::Float64, "a 64-bit float type");
  } else if (width != 16) {
    checker.report(rule::float_width, inst, width, "16, 32 or 64", "IEEE 754");
  } else if (!may_declare_half(checker.module)) {
    checker.expect_capability(inst, Capability::Float16, "a 16-bit float type");
  }
}

}  // namespace spvet
