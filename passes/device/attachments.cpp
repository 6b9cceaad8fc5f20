// Input attachments and tile attachments.
#include <algorithm>

#include "passes/framework/devices.h"

#include "passes/device/attachments.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kUnindexedAttachment{&rule::device_feature,
                                           vuid::RuntimeSpirv_None_09558,
                                           Test::any_of,
                                           "an input attachment without InputAttachmentIndex",
                                           {Key::dynamicRenderingLocalRead}};
constexpr Requirement kUnindexedAttachments{
    &rule::no_device, vuid::RuntimeSpirv_OpTypeImage_09644, Test::never,
    "an array of input attachments without InputAttachmentIndex"};
// A compute shader needs only tileShading, as the capability does.
constexpr Requirement kFragmentTiles{&rule::device_feature_strict,
                                     vuid::RuntimeSpirv_TileShadingQCOM_10699,
                                     Test::any_of,
                                     "tile shading in a fragment shader",
                                     {Key::tileShadingFragmentStage_QCOM}};
constexpr Requirement kTileAtomics{&rule::device_feature_strict,
                                   vuid::RuntimeSpirv_OpImage_10706,
                                   Test::any_of,
                                   "atomics on a tile attachment",
                                   {Key::tileShadingAtomicOps_QCOM}};

bool is_unindexed_attachment(Checker& checker, InstIndex index) {
  const Module& module = checker.module;
  const Inst variable = module.inst(index);
  const Type& image = checker.facts.types.innermost(data_type(module, variable));
  return image.is(Op::TypeImage) && module.inst(image.inst).as<Dim>(3) == Dim::SubpassData &&
         !module.has_decoration(variable.id(2), Decoration::InputAttachmentIndex);
}

// Spares nearly every shader the search for the variables that it uses.
struct UnindexedAttachments {
  explicit UnindexedAttachments(Checker& checker)
      : exist(std::ranges::any_of(checker.module.variables_but_interface, [&](InstIndex index) {
          return is_unindexed_attachment(checker, index);
        })) {}

  bool exist;
};

}  // namespace

void find_input_attachment_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  if (!checker.memo<UnindexedAttachments>().exist) return;
  for (const InstIndex index : entry.used_variables()) {
    if (!is_unindexed_attachment(checker, index)) continue;
    const bool is_array = data_type(checker.module, checker.module.inst(index)).is_array();
    needs.add(is_array ? kUnindexedAttachments : kUnindexedAttachment, index);
  }
}

void find_tile_stage_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  needs.add(kFragmentTiles, entry.inst());
}

void find_tile_atomic_needs(Checker& checker, Needs& needs) {
  const auto is_texel_pointer = [](Op opcode) {
    return is_one_of(opcode, Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT);
  };
  for_each_instruction(checker.module, Section::functions, is_texel_pointer, [&](Inst inst) {
    const Type& image = checker.type_of(inst, inst.is(Op::ImageTexelPointer) ? 3 : 4);
    if (image.storage == StorageClass::TileAttachmentQCOM) needs.add(kTileAtomics, inst);
  });
}

}  // namespace spvet
