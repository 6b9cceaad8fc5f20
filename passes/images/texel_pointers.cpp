// Pointers to texels, for atomics.
#include "passes/images/image_type.h"

#include "passes/images/texel_pointers.rules.inc"

namespace spvet {
namespace {

bool has_half_vector_atomics(const Module& module, const ImageType& image) {
  return module.has(Capability::AtomicFloat16VectorNV) &&
         is_one_of(image.format(), ImageFormat::Rg16f, ImageFormat::Rgba16f);
}

// Whether atomics take a whole half-float texel at once.
bool is_half_texel(const Module& module, const Type& pointee, const ImageType& image) {
  return has_half_vector_atomics(module, image) && kFloat.scalar().matches(image.sampled_type()) &&
         kFloat.vector(image.format() == ImageFormat::Rg16f ? 2 : 4).bits(16).matches(pointee);
}

void check_texel_coordinate(Checker& checker, Inst inst, uint32_t word, const ImageType& image) {
  const uint32_t given = checker.type_of(inst, word).count;
  const uint32_t layers = image.arrayed() ? 1 : 0;
  if (inst.is(Op::UntypedImageTexelPointerEXT)) {
    const uint32_t least = image.axes() + layers;
    if (given < least) wrong_axis_count(checker, inst, word, image, "at least", least);
    return;
  }
  if (image.arrayed() && !is_one_of(image.dim(), Dim::Dim1D, Dim::Dim2D, Dim::Cube)) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim,
                     "1D, 2D or Cube, if it is arrayed");
    return;
  }
  const uint32_t count = image.dim() == Dim::Cube ? 3 : image.axes() + layers;
  if (given != count) wrong_axis_count(checker, inst, word, image, "exactly", count);
}

void check_texel_address(Checker& checker, Inst inst, uint32_t word, const ImageType& image) {
  if (is_one_of(image.dim(), Dim::SubpassData, Dim::TileImageDataEXT)) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim,
                     "not that of an attachment");
    return;
  }
  if (checker.expect_operand(inst, word, kInt.bits(32)))
    check_texel_coordinate(checker, inst, word, image);
  const uint32_t sample = word + 1;
  if (checker.expect_operand(inst, sample, kInt.scalar()) && !image.multisampled() &&
      checker.module.fixed_integer(inst.id(sample)) != 0U) {
    checker.wrong_value(inst, sample, inst.id(sample), "a constant 0, as the image has one sample");
  }
}

void check_atomic_format(Checker& checker, Inst inst, const ImageType& image, Vuid vuid) {
  using enum ImageFormat;
  if (!checker.vulkan() || is_one_of(image.format(), R32f, R32i, R32ui, R64i, R64ui) ||
      has_half_vector_atomics(checker.module, image)) {
    return;
  }
  unsuitable_image(checker, inst, inst.opcode, image, ImageType::kFormat,
                   "R32f, R32i, R32ui, R64i or R64ui", vuid);
}

}  // namespace

void check_texel_pointer(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const bool is_untyped = inst.is(Op::UntypedImageTexelPointerEXT);
  const Type& result = checker.result_type(inst);
  if (result.storage != StorageClass::Image) {
    checker.wrong_result(inst, "a pointer into the Image storage class");
    return;
  }
  const Type& type = is_untyped ? module.type(inst.id(3)) : checker.type_of(inst, 3).pointee();
  if (!type.is(Op::TypeImage)) {
    if (is_untyped) {
      checker.wrong_definition(inst, 3, Op::TypeImage);
    } else {
      checker.wrong_operand(inst, 3, "a pointer to an image");
    }
    return;
  }
  if (is_untyped) checker.expect_operand(inst, 4, type_class(Op::TypeUntypedPointerKHR));
  const ImageType image(module, type);

  if (result.is(Op::TypePointer) && result.pointee() != image.sampled_type() &&
      !is_half_texel(module, result.pointee(), image)) {
    wrong_texel_component(checker, inst, result.pointee(), image);
  }
  check_texel_address(checker, inst, is_untyped ? 5 : 4, image);
  check_atomic_format(checker, inst, image,
                      is_untyped ? vuid::StandaloneSpirv_OpUntypedImageTexelPointerEXT_11416
                                 : vuid::StandaloneSpirv_OpImageTexelPointer_04658);
}

}  // namespace spvet
