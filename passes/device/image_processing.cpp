// The textures that QCOM's image processing instructions take.
#include <algorithm>

#include "passes/framework/devices.h"

#include "passes/device/image_processing.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kWeightTexture{
    &rule::no_device_strict, vuid::RuntimeSpirv_OpImageSampleWeightedQCOM_06980, Test::never,
    "weights from anything but a UniformConstant array texture that is 2D, single-sampled and "
    "without depth"};
constexpr const char* kOddBlockTexture =
    "block matching on anything but a UniformConstant texture that is 2D, single-sampled and "
    "without depth or layers";
constexpr Requirement kBlockTexture{&rule::no_device_strict,
                                    vuid::RuntimeSpirv_OpImageBlockMatchSSDQCOM_06983, Test::never,
                                    kOddBlockTexture};
constexpr Requirement kWindowTexture{&rule::no_device_strict,
                                     vuid::RuntimeSpirv_OpImageBlockMatchWindow_09220, Test::never,
                                     kOddBlockTexture};
constexpr Requirement kProcessedTile{&rule::device_feature_strict,
                                     vuid::RuntimeSpirv_tileShadingImageProcessing_10712,
                                     Test::any_of,
                                     "image processing of a tile attachment",
                                     {Key::tileShadingImageProcessing_QCOM}};

// Where a sampled image's image is loaded from. Anything but a load counts as a descriptor.
StorageClass texture_storage(const Checker& checker, Id sampled_image) {
  Inst source = checker.module.def(sampled_image);
  if (source.is(Op::SampledImage)) source = checker.module.def(source.id(3));
  return source.is(Op::Load) ? checker.type_of(source, 3).storage : StorageClass::UniformConstant;
}

bool is_processable(const Checker& checker, Id sampled_image, bool is_arrayed) {
  // Dim, Depth, Arrayed, MS and Sampled.
  const uint32_t wanted[] = {raw(Dim::Dim2D), 0, is_arrayed ? 1U : 0U, 0, 1};
  const Inst image = checker.module.inst(checker.module.type_of(sampled_image).element().inst);
  return image.is(Op::TypeImage) &&
         std::ranges::equal(wanted, image.words(3).first(std::size(wanted))) &&
         is_one_of(texture_storage(checker, sampled_image), StorageClass::UniformConstant,
                   StorageClass::TileAttachmentQCOM);
}

void add_processing_needs(const Checker& checker, Inst inst, Needs& needs) {
  const Id first = inst.id(3);
  const Id second = inst.is(Op::ImageBoxFilterQCOM) ? first : inst.id(5);
  if (is_one_of(StorageClass::TileAttachmentQCOM, texture_storage(checker, first),
                texture_storage(checker, second))) {
    needs.add(kProcessedTile, inst);
  }
  if (inst.is(Op::ImageBoxFilterQCOM)) return;
  if (inst.is(Op::ImageSampleWeightedQCOM)) {
    if (!is_processable(checker, second, true)) needs.add(kWeightTexture, inst);
  } else if (!is_processable(checker, first, false) || !is_processable(checker, second, false)) {
    const bool is_plain = inst.is(Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM);
    needs.add(is_plain ? kBlockTexture : kWindowTexture, inst);
  }
}

}  // namespace

void find_image_processing_needs(Checker& checker, Needs& needs) {
  const auto processes = [](Op opcode) {
    using enum Op;
    return is_one_of(opcode, ImageSampleWeightedQCOM, ImageBoxFilterQCOM, ImageBlockMatchSSDQCOM,
                     ImageBlockMatchSADQCOM, ImageBlockMatchWindowSSDQCOM,
                     ImageBlockMatchWindowSADQCOM, ImageBlockMatchGatherSSDQCOM,
                     ImageBlockMatchGatherSADQCOM);
  };
  for_each_instruction(checker.module, Section::functions, processes,
                       [&](Inst inst) { add_processing_needs(checker, inst, needs); });
}

}  // namespace spvet
