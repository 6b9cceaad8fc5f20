// Writes of too few components, which without a device are only a strict finding.
#include <algorithm>

#include "passes/common/image_formats.h"
#include "passes/common/vuids.h"
#include "passes/framework/devices.h"

#include "passes/device/texel_writes.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kShortTexel{
    &rule::no_device, vuid::RuntimeSpirv_OpImageWrite_07112, Test::never,
    "writing a texel with fewer components than the image's format has"};

uint32_t texel_components(const Module& module, const Type& image) {
  return image.is(Op::TypeImage) ? format_components(module.inst(image.inst).as<ImageFormat>(8))
                                 : 1;
}

}  // namespace

void find_short_texel_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  const auto has_several = [&](TypeIndex type) {
    return texel_components(module, module.types[type]) > 1;
  };
  if (std::ranges::none_of(module.types_but_pointers, has_several)) return;
  for (const Function& function : module.functions.cells) {
    if (function.stages.empty()) continue;
    for (const InstIndex index : function.insts) {
      if (module.insts.opcode[index] != Op::ImageWrite) continue;
      const Inst inst = module.real_inst(index);
      const uint32_t written = checker.type_of(inst, 3).count;
      if (written != 0 && written < texel_components(module, checker.type_of(inst, 1))) {
        needs.add(kShortTexel, inst);
      }
    }
  }
}

}  // namespace spvet
