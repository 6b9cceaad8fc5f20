// SPV_EXT_shader_tile_image: reading attachments.
#include "passes/images/image_type.h"

#include "passes/images/tile_reads.rules.inc"

namespace spvet {

void check_tile_read_stage(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::Fragment, inst.opcode);
}

void check_color_attachment_read(Checker& checker, Inst inst) {
  if (inst.has(4)) checker.expect_operand(inst, 4, kInt32Scalar);
  if (!checker.expect_result(inst, kNumeric) ||
      !checker.expect_operand(inst, 3, type_class(Op::TypeImage))) {
    return;
  }
  const ImageType image(checker.module, checker.type_of(inst, 3));
  const Type& component = checker.result_type(inst).component();
  if (image.dim() != Dim::TileImageDataEXT) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim, "TileImageDataEXT");
  } else if (component != image.sampled_type()) {
    wrong_texel_component(checker, inst, component, image);
  }
}

}  // namespace spvet
