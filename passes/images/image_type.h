// The operands of an OpTypeImage, and the questions that image instructions ask of them.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

// The values of an image type's Sampled operand.
inline constexpr uint32_t kUsageUnknown = 0;
inline constexpr uint32_t kUsageSampled = 1;
inline constexpr uint32_t kUsageStorage = 2;

class ImageType {
 public:
  enum Word : uint8_t {
    kSampledType = 2,
    kDim,
    kDepth,
    kArrayed,
    kMultisampled,
    kUsage,
    kFormat,
    kAccess,
  };

  // Of an image type or a sampled image type.
  ImageType(const Module& module, const Type& of)
      : type(of.is(Op::TypeSampledImage) ? of.element() : of),
        declaration(module.inst(type.inst)) {}

  const Type& type;
  const Inst declaration;

  // False for a sampled image type that wraps something else, which is reported there.
  bool exists() const { return type.is(Op::TypeImage); }
  const Type& sampled_type() const { return type.element(); }
  Dim dim() const { return declaration.as<Dim>(kDim); }
  uint32_t depth() const { return declaration.word(kDepth); }
  bool arrayed() const { return declaration.word(kArrayed) != 0; }
  bool multisampled() const { return declaration.word(kMultisampled) != 0; }
  uint32_t usage() const { return declaration.word(kUsage); }
  ImageFormat format() const { return declaration.as<ImageFormat>(kFormat); }

  bool has_levels() const {
    return is_one_of(dim(), Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Cube);
  }
  // The coordinates that address one layer.
  uint32_t axes() const {
    if (is_one_of(dim(), Dim::Dim1D, Dim::Buffer)) return 1;
    return is_one_of(dim(), Dim::Dim3D, Dim::Cube) ? 3 : 2;
  }
};

// What a format's texels are converted to. `scalar` is a ScalarBit, or 0 for Unknown.
struct FormatScalar {
  uint8_t scalar;
  uint8_t width;
};

constexpr FormatScalar scalar_of(ImageFormat format) {
  if (format == ImageFormat::Unknown) return {};
  if (format == ImageFormat::R64i) return {kSignedBit, 64};
  if (format == ImageFormat::R64ui) return {kUnsignedBit, 64};
  if (format < ImageFormat::Rgba32i) return {kFloatBit, 32};
  return {format < ImageFormat::Rgba32ui ? kSignedBit : kUnsignedBit, 32};
}

// Reports that `user`, an opcode or an image operand, cannot work with one operand of the type.
SPVET_COLD bool unsuitable_image(Checker& checker, Inst inst, Arg user, const ImageType& image,
                                 ImageType::Word word, const char* wanted, Vuid vuid = Vuid::none);

inline bool expect_levels(Checker& checker, Inst inst, Arg user, const ImageType& image) {
  return image.has_levels() ||
         unsuitable_image(checker, inst, user, image, ImageType::kDim, "1D, 2D, 3D or Cube");
}

inline bool expect_single_sampled(Checker& checker, Inst inst, Arg user, const ImageType& image) {
  return !image.multisampled() ||
         unsuitable_image(checker, inst, user, image, ImageType::kMultisampled, "0");
}

// Reports an operand with the wrong number of components. `bound` is "at least" or "exactly".
SPVET_COLD bool wrong_axis_count(Checker& checker, Inst inst, uint32_t word, const ImageType& image,
                                 const char* bound, uint32_t wanted);

// Reports a texel whose components are not of the image's Sampled Type.
SPVET_COLD bool wrong_texel_component(Checker& checker, Inst inst, const Type& component,
                                      const ImageType& image);

}  // namespace spvet
