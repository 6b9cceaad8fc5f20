// Instructions that ask about an image.
#include "passes/images/access.h"
#include "passes/images/derivatives.h"

#include "passes/images/queries.rules.inc"

namespace spvet {
namespace {

void check_not_tile_attachment(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Inst load = module.def(inst.id(3));
  if (load.is(Op::Load) && module.opcode_of(load.id(3)) == Op::Variable &&
      checker.type_of(load, 3).storage == StorageClass::TileAttachmentQCOM) {
    checker.report(rule::tile_attachment_queried, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_TileAttachmentQCOM_10697), load.id(3));
  }
}

bool queries_image(Checker& checker, Inst inst, TypeClass result) {
  if (checker.module.has(Capability::TileShadingQCOM)) check_not_tile_attachment(checker, inst);
  return checker.expect_result(inst, result) &&
         checker.expect_operand(inst, 3, type_class(Op::TypeImage));
}

bool check_mipmapped(Checker& checker, Inst inst, const ImageType& image) {
  if (!expect_levels(checker, inst, inst.opcode, image)) return false;
  return !checker.vulkan() || image.usage() == kUsageSampled ||
         unsuitable_image(checker, inst, inst.opcode, image, ImageType::kUsage, "1",
                          vuid::StandaloneSpirv_OpImageQuerySizeLod_04659);
}

void check_size_result(Checker& checker, Inst inst, const ImageType& image) {
  const uint32_t count = (image.dim() == Dim::Cube ? 2 : image.axes()) + (image.arrayed() ? 1 : 0);
  if (checker.result_type(inst).count == count) return;
  checker.wrong_result(inst, count == 1 ? kInt.scalar() : kInt.vector(static_cast<uint8_t>(count)));
}

void check_strictly_single_sampled(Checker& checker, Inst inst, const ImageType& image) {
  if (image.multisampled() && checker.wants(Group::strict)) {
    checker.report(rule::image_cannot_be_filtered, inst, "MS", 1);
  }
}

}  // namespace

void check_image_query_size_lod(Checker& checker, Inst inst) {
  if (!queries_image(checker, inst, kInt)) return;
  const ImageType image(checker.module, checker.type_of(inst, 3));
  check_mipmapped(checker, inst, image);
  expect_single_sampled(checker, inst, inst.opcode, image);
  check_size_result(checker, inst, image);
  checker.expect_operand(inst, 4, kInt32Scalar);
}

void check_image_query_size(Checker& checker, Inst inst) {
  if (!queries_image(checker, inst, kInt)) return;
  const ImageType image(checker.module, checker.type_of(inst, 3));
  if (is_one_of(image.dim(), Dim::SubpassData, Dim::TileImageDataEXT)) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim,
                     "not that of an attachment");
    return;
  }
  if (image.has_levels() && !image.multisampled() && image.usage() == kUsageSampled) {
    checker.report(rule::image_size_needs_level, inst, inst.id(3));
  }
  check_size_result(checker, inst, image);
}

void check_image_query_levels(Checker& checker, Inst inst) {
  if (!queries_image(checker, inst, kInt.scalar())) return;
  const ImageType image(checker.module, checker.type_of(inst, 3));
  check_mipmapped(checker, inst, image);
  check_strictly_single_sampled(checker, inst, image);
}

void check_image_query_samples(Checker& checker, Inst inst) {
  if (!queries_image(checker, inst, kInt.scalar())) return;
  const ImageType image(checker.module, checker.type_of(inst, 3));
  if (image.dim() != Dim::Dim2D) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim, "2D");
  } else if (!image.multisampled()) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kMultisampled, "1");
  }
}

void check_image_query_format(Checker& checker, Inst inst) {
  if (!queries_image(checker, inst, kInt.scalar())) return;
  const ImageType image(checker.module, checker.type_of(inst, 3));
  if (image.dim() == Dim::TileImageDataEXT) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim, "not TileImageDataEXT");
  }
}

void check_image_query_lod(Checker& checker, Inst inst) {
  check_derivative_use(checker, inst);
  if (!checker.expect_result(inst, kFloat.vector(2)) ||
      !checker.expect_operand(inst, 3, type_class(Op::TypeSampledImage))) {
    return;
  }
  const ImageType image(checker.module, checker.type_of(inst, 3));
  if (!image.exists() || !expect_levels(checker, inst, inst.opcode, image)) return;
  check_strictly_single_sampled(checker, inst, image);
  if (checker.expect_operand(inst, 4, kFloat.bits(32)) &&
      checker.type_of(inst, 4).count < image.axes()) {
    wrong_axis_count(checker, inst, 4, image, "at least", image.axes());
  }
}

}  // namespace spvet
