#include "passes/images/image_type.h"

#include "passes/common/vuids.h"

#include "passes/images/image_type.rules.inc"

namespace spvet {
namespace {

Arg value_of(const ImageType& image, ImageType::Word word) {
  switch (word) {
    case ImageType::kSampledType:
      return image.sampled_type();
    case ImageType::kDim:
      return image.dim();
    case ImageType::kFormat:
      return image.format();
    default:
      return image.declaration.word(word);
  }
}

const char* name_of(ImageType::Word word) {
  constexpr const char* kNames[] = {"Sampled Type", "Dim",     "Depth",       "Arrayed",
                                    "MS",           "Sampled", "Image Format"};
  return kNames[word - ImageType::kSampledType];
}

// Tests the operands of one declaration against what `demander` asks of them.
struct Demands {
  Checker& checker;
  const ImageType& image;
  Arg demander;

  bool require(bool holds, ImageType::Word word, const char* wanted, Vuid vuid = Vuid::none) const {
    return holds || checker.report(rule::image_type_not_allowed, image.declaration, vuid,
                                   name_of(word), value_of(image, word), demander, wanted);
  }
};

bool check_ranges(Checker& checker, Inst inst) {
  const auto at_most = [&](ImageType::Word word, uint32_t most) {
    return inst.word(word) <= most ||
           checker.wrong_value(inst, word, inst.word(word), most == 1 ? "0 or 1" : "0, 1 or 2");
  };
  return at_most(ImageType::kDepth, 2) && at_most(ImageType::kArrayed, 1) &&
         at_most(ImageType::kMultisampled, 1) && at_most(ImageType::kUsage, 2);
}

bool check_sampled_type(Checker& checker, const ImageType& image) {
  const Type& type = image.sampled_type();
  const bool is_int64 = kInt.scalar().bits(64).matches(type);
  if (is_int64 && checker.wants(Group::strict) && !checker.module.has(Capability::Int64ImageEXT)) {
    checker.report(rule::int64_image_without_capability, image.declaration);
  }
  if (checker.vulkan()) {
    return Demands{checker, image, "Vulkan"}.require(
        is_int64 || kNumeric.scalar().bits(32).matches(type), ImageType::kSampledType,
        "a 32-bit float, or an integer of 32 or 64 bits", vuid::StandaloneSpirv_OpTypeImage_04656);
  }
  if (checker.opencl()) {
    return Demands{checker, image, "OpenCL"}.require(type.is_void(), ImageType::kSampledType,
                                                     "void");
  }
  return type.is_void() || kNumeric.scalar().matches(type) ||
         checker.wrong_value(image.declaration, ImageType::kSampledType, type,
                             "void, or an integer or float scalar");
}

void check_attachment(Checker& checker, const ImageType& image) {
  const Demands dim{checker, image, image.dim()};
  const bool is_subpass = image.dim() == Dim::SubpassData;
  dim.require(image.usage() == kUsageStorage, ImageType::kUsage, "2",
              is_subpass ? checker.if_vulkan(vuid::StandaloneSpirv_OpTypeImage_06214) : Vuid::none);
  dim.require(image.format() == ImageFormat::Unknown, ImageType::kFormat, "Unknown");
  if (is_subpass) {
    dim.require(!checker.vulkan() || !image.arrayed(), ImageType::kArrayed, "0 in Vulkan",
                vuid::StandaloneSpirv_OpTypeImage_06214);
    return;
  }
  dim.require(!image.sampled_type().is_void(), ImageType::kSampledType, "a number type");
  dim.require(image.depth() == 0, ImageType::kDepth, "0");
  dim.require(!image.arrayed(), ImageType::kArrayed, "0");
}

void check_opencl_image(Checker& checker, const ImageType& image) {
  const Demands opencl{checker, image, "OpenCL"};
  opencl.require(!image.arrayed() || is_one_of(image.dim(), Dim::Dim1D, Dim::Dim2D),
                 ImageType::kArrayed, "0 unless Dim is 1D or 2D");
  opencl.require(!image.multisampled(), ImageType::kMultisampled, "0");
  opencl.require(image.usage() == kUsageUnknown, ImageType::kUsage, "0");
  if (!image.declaration.has(ImageType::kAccess)) {
    checker.report(rule::image_access_qualifier_missing, image.declaration);
  }
}

void check_vulkan_image(Checker& checker, const ImageType& image) {
  const Demands vulkan{checker, image, "Vulkan"};
  vulkan.require(image.usage() != kUsageUnknown, ImageType::kUsage, "1 or 2",
                 vuid::StandaloneSpirv_OpTypeImage_04657);
  vulkan.require(image.dim() != Dim::Rect, ImageType::kDim, "another Dim",
                 vuid::StandaloneSpirv_OpTypeImage_09638);
}

// Signedness is left to each access, which may override it.
void check_format(Checker& checker, const ImageType& image) {
  const FormatScalar format = scalar_of(image.format());
  if (format.scalar == 0) return;
  const TypeClass wanted = (format.scalar == kFloatBit ? kFloat : kInt).scalar().bits(format.width);
  if (wanted.matches(image.sampled_type())) return;
  checker.report(rule::image_format_mismatch, image.declaration, vuid::StandaloneSpirv_Image_04965,
                 image.format(), wanted, image.sampled_type());
}

}  // namespace

bool unsuitable_image(Checker& checker, Inst inst, Arg user, const ImageType& image,
                      ImageType::Word word, const char* wanted, Vuid vuid) {
  return checker.report(rule::image_unsuitable, inst, vuid, user, name_of(word), wanted,
                        image.type.id, value_of(image, word));
}

bool wrong_axis_count(Checker& checker, Inst inst, uint32_t word, const ImageType& image,
                      const char* bound, uint32_t wanted) {
  return checker.report(rule::image_coordinate_size, inst, OperandName{inst, word},
                        checker.type_of(inst, word), image.arrayed() ? "an arrayed" : "a",
                        image.dim(), bound, wanted);
}

bool wrong_texel_component(Checker& checker, Inst inst, const Type& component,
                           const ImageType& image) {
  return checker.report(rule::texel_component_type, inst, component, image.type.id,
                        image.sampled_type());
}

void check_image_type(Checker& checker, Inst inst) {
  const ImageType image(checker.module, checker.module.type(inst.id(1)));
  if (!image.exists()) return;
  if (check_sampled_type(checker, image) && checker.vulkan()) check_format(checker, image);
  if (!check_ranges(checker, inst)) return;

  if (is_one_of(image.dim(), Dim::SubpassData, Dim::TileImageDataEXT)) {
    check_attachment(checker, image);
  } else if (image.multisampled() && image.usage() == kUsageStorage) {
    checker.expect_capability(inst, Capability::StorageImageMultisample,
                              "a multisampled storage image");
  }
  if (checker.vulkan()) check_vulkan_image(checker, image);
  if (checker.opencl()) check_opencl_image(checker, image);

  if (image.dim() == Dim::Cube && image.arrayed() && checker.wants(Group::strict)) {
    const bool is_storage = image.usage() == kUsageStorage;
    const Capability needed =
        is_storage ? Capability::ImageCubeArray : Capability::SampledCubeArray;
    if (!checker.module.has(needed)) {
      checker.report(rule::cube_array_without_capability, inst, is_storage ? "storage" : "sampled",
                     needed);
    }
  }
}

void check_sampled_image_type(Checker& checker, Inst inst) {
  if (!checker.expect_definition(inst, 2, Op::TypeImage)) return;
  const ImageType image(checker.module, checker.module.type(inst.id(2)));
  if (image.usage() == kUsageStorage) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kUsage,
                     checker.vulkan() ? "1" : "0 or 1",
                     checker.if_vulkan(vuid::StandaloneSpirv_OpTypeImage_04657));
  }
  if (checker.module.version >= 6 && image.dim() == Dim::Buffer) {
    unsuitable_image(checker, inst, inst.opcode, image, ImageType::kDim,
                     "not Buffer, from SPIR-V 1.6 on");
  }
}

}  // namespace spvet
