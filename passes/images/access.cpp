#include "passes/images/access.h"

#include "passes/common/image_formats.h"
#include "passes/common/vuids.h"
#include "passes/images/derivatives.h"

namespace spvet {
namespace {

constexpr uint32_t traits_of(Op opcode) {
  switch (opcode) {
    using enum Op;
    case ImageSampleImplicitLod:
      return kImplicitLod;
    case ImageSampleExplicitLod:
      return kExplicitLod;
    case ImageSampleDrefImplicitLod:
      return kImplicitLod | kComparesDepth;
    case ImageSampleDrefExplicitLod:
      return kExplicitLod | kComparesDepth;
    case ImageSampleProjImplicitLod:
      return kImplicitLod | kProjects;
    case ImageSampleProjExplicitLod:
      return kExplicitLod | kProjects;
    case ImageSampleProjDrefImplicitLod:
      return kImplicitLod | kProjects | kComparesDepth;
    case ImageSampleProjDrefExplicitLod:
      return kExplicitLod | kProjects | kComparesDepth;
    case ImageFetch:
      return kFetches;
    case ImageGather:
      return kGathers;
    case ImageDrefGather:
      return kGathers | kComparesDepth;
    case ImageGatherQCOM:
      return kGathers | kHasGatherMode;
    case ImageRead:
      return kReadsTexel;
    case ImageSparseSampleImplicitLod:
      return kSparse | kImplicitLod;
    case ImageSparseSampleExplicitLod:
      return kSparse | kExplicitLod;
    case ImageSparseSampleDrefImplicitLod:
      return kSparse | kImplicitLod | kComparesDepth;
    case ImageSparseSampleDrefExplicitLod:
      return kSparse | kExplicitLod | kComparesDepth;
    case ImageSparseFetch:
      return kSparse | kFetches;
    case ImageSparseGather:
      return kSparse | kGathers;
    case ImageSparseDrefGather:
      return kSparse | kGathers | kComparesDepth;
    case ImageSparseRead:
      return kSparse | kReadsTexel;
    default:
      return 0;
  }
}

// The texel of an instruction's result. Null after a report.
const Type* result_texel(Checker& checker, Inst inst, uint32_t traits, TypeClass wanted) {
  const Type& result = checker.result_type(inst);
  if ((traits & kSparse) == 0) return checker.expect_result(inst, wanted) ? &result : nullptr;
  const Type& texel = checker.module.member(result, 1);
  if (result.is_struct() && result.count == 2 && wanted.matches(texel) &&
      kInt.scalar().matches(checker.module.member(result, 0))) {
    return &texel;
  }
  checker.report(rule::sparse_result_type, inst, result, wanted);
  return nullptr;
}

void check_texel_component(Checker& checker, const ImageAccess& access) {
  const Type& wanted = access.image.sampled_type();
  const Type& component = access.texel.component();
  if (component == wanted || (wanted.is_void() && !access.is(kComparesDepth))) return;
  wrong_texel_component(checker, access.inst, component, access.image);
}

void check_coordinate(Checker& checker, const ImageAccess& access, uint32_t word, TypeClass type) {
  if (!checker.expect_operand(access.inst, word, type.bits(32))) return;
  const ImageType& image = access.image;
  // In a storage cube array, one component counts faces across all layers.
  const bool folds_layer = image.dim() == Dim::Cube && access.is(kReadsTexel | kWritesTexel);
  const uint32_t least =
      image.axes() + (image.arrayed() && !folds_layer ? 1 : 0) + (access.is(kProjects) ? 1 : 0);
  if (checker.type_of(access.inst, word).count < least) {
    wrong_axis_count(checker, access.inst, word, image, "at least", least);
  }
}

bool unsuitable(Checker& checker, const ImageAccess& access, ImageType::Word word,
                const char* wanted, Vuid vuid = Vuid::none) {
  return unsuitable_image(checker, access.inst, access.inst.opcode, access.image, word, wanted,
                          vuid);
}

bool suits_sampling(Checker& checker, const ImageAccess& access) {
  const ImageType& image = access.image;
  const Dim dim = image.dim();
  if (!expect_single_sampled(checker, access.inst, access.inst.opcode, image)) return false;
  if (access.is(kComparesDepth) && dim == Dim::Dim3D && checker.vulkan()) {
    return unsuitable(checker, access, ImageType::kDim, "not 3D",
                      vuid::StandaloneSpirv_OpImage_04777);
  }
  if (access.is(kGathers) && !is_one_of(dim, Dim::Dim2D, Dim::Cube, Dim::Rect)) {
    return unsuitable(checker, access, ImageType::kDim, "2D, Cube or Rect");
  }
  if (access.is(kProjects)) {
    if (!is_one_of(dim, Dim::Dim1D, Dim::Dim2D, Dim::Dim3D, Dim::Rect)) {
      return unsuitable(checker, access, ImageType::kDim, "1D, 2D, 3D or Rect");
    }
    if (image.arrayed()) return unsuitable(checker, access, ImageType::kArrayed, "0");
  }
  if (checker.wants(Group::strict) &&
      (dim == Dim::Buffer || (dim == Dim::Cube && access.is(kHasGatherMode)))) {
    checker.report(rule::image_cannot_be_filtered, access.inst, "Dim", dim);
  }
  return true;
}

void check_gather_mode(Checker& checker, Inst inst) {
  if (!checker.expect_operand(inst, 6, kInt32Scalar)) return;
  const std::optional<uint64_t> value = checker.module.fixed_integer(inst.id(6));
  if (!value) return;
  const GatherModes mode{static_cast<uint32_t>(*value)};
  if (grammar::find(mode) == nullptr) {
    checker.wrong_value(inst, 6, *value, "a gather mode, from 0 to 3");
    return;
  }
  checker.expect_capability(inst,
                            mode == GatherModes::Gather4x1QCOM
                                ? Capability::ImageGatherLinearQCOM
                                : Capability::ImageGatherExtendedModesQCOM,
                            mode);
}

void check_gather_selectors(Checker& checker, const ImageAccess& access) {
  if (checker.expect_operand(access.inst, 5, kInt32Scalar) && checker.vulkan()) {
    checker.expect_constant(access.inst, 5, vuid::StandaloneSpirv_OpImageGather_04664);
  }
  if (access.is(kHasGatherMode)) check_gather_mode(checker, access.inst);
}

void check_storage_capabilities(Checker& checker, const ImageAccess& access) {
  const ImageType& image = access.image;
  const auto require = [&](bool applies, Capability needed, const char* what) {
    if (applies) checker.expect_capability(access.inst, needed, what);
  };
  if (image.usage() == kUsageStorage) {
    require(image.dim() == Dim::Dim1D, Capability::Image1D, "access to a 1D storage image");
    require(image.dim() == Dim::Rect, Capability::ImageRect, "access to a Rect storage image");
    require(image.dim() == Dim::Buffer, Capability::ImageBuffer,
            "access to a Buffer storage image");
    require(image.dim() == Dim::Cube && image.arrayed(), Capability::ImageCubeArray,
            "access to an arrayed Cube storage image");
    require(image.multisampled() && image.arrayed(), Capability::ImageMSArray,
            "access to an arrayed, multisampled storage image");
  }
  if (checker.vulkan() && image.format() == ImageFormat::Unknown &&
      image.dim() != Dim::SubpassData) {
    require(access.is(kReadsTexel), Capability::StorageImageReadWithoutFormat,
            "reading an image of Unknown format");
    require(access.is(kWritesTexel), Capability::StorageImageWriteWithoutFormat,
            "writing an image of Unknown format");
  }
}

bool check_storage_access(Checker& checker, const ImageAccess& access, uint32_t coordinate_word) {
  const ImageType& image = access.image;
  if (image.dim() == Dim::TileImageDataEXT ||
      (image.dim() == Dim::SubpassData && !access.inst.is(Op::ImageRead))) {
    return unsuitable(checker, access, ImageType::kDim, "not that of an attachment");
  }
  if (image.usage() == kUsageSampled) {
    return unsuitable(checker, access, ImageType::kUsage, "0 or 2");
  }
  check_storage_capabilities(checker, access);
  check_texel_component(checker, access);
  check_coordinate(checker, access, coordinate_word, kNumeric);
  check_image_operands(checker, access);
  return true;
}

bool is_origin(const Module& module, Id coordinate) {
  const Inst constant = module.def(coordinate);
  if (constant.is(Op::ConstantNull)) return true;
  return constant.is(Op::ConstantComposite) && constant.size == 5 &&
         module.fixed_integer(constant.id(3)) == 0U && module.fixed_integer(constant.id(4)) == 0U;
}

void check_subpass_read(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::Fragment, "a SubpassData image");
  if (!is_origin(checker.module, inst.id(4))) {
    checker.report(rule::subpass_coordinate, inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_SubpassData_04660), inst.id(4));
  }
}

void check_read_size(Checker& checker, const ImageAccess& access) {
  if (checker.opencl() && access.image.depth() != 0) {
    if (kFloat.scalar().matches(access.texel)) return;
    checker.report(rule::texel_size, access.inst, access.texel, "OpenCL depth images",
                   kFloat.scalar());
  } else if ((checker.vulkan() || checker.opencl()) && access.texel.count != 4) {
    checker.report(rule::texel_size, access.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_Result_04780), access.texel,
                   checker.vulkan() ? "Vulkan images" : "OpenCL color images", kNumeric.vector(4));
  }
}

// With a device, it is an error of passes/device.
void check_write_size(Checker& checker, const ImageAccess& access) {
  const uint32_t needed = format_components(access.image.format());
  // The count is 0 where a specialization constant decides it.
  if (access.texel.count != 0 && access.texel.count < needed) {
    checker.report(rule::texel_too_short, access.inst, vuid::RuntimeSpirv_OpImageWrite_07112,
                   access.texel, access.image.format(), needed);
  }
}

}  // namespace

void check_image_sampling(Checker& checker, Inst inst) {
  const uint32_t traits = traits_of(inst.opcode);
  if ((traits & kImplicitLod) != 0) check_derivative_use(checker, inst);
  const bool is_scalar = (traits & (kComparesDepth | kGathers)) == kComparesDepth;
  const Type* texel =
      result_texel(checker, inst, traits, is_scalar ? kNumeric.scalar() : kNumeric.vector(4));
  if (texel == nullptr || !checker.expect_operand(inst, 3, type_class(Op::TypeSampledImage)))
    return;

  const uint32_t mask_word = 5 + ((traits & (kComparesDepth | kGathers)) != 0 ? 1 : 0) +
                             ((traits & kHasGatherMode) != 0 ? 1 : 0);
  const ImageAccess access{
      inst, traits, mask_word, *texel, {checker.module, checker.type_of(inst, 3)}};
  if (!access.image.exists() || !suits_sampling(checker, access)) return;
  check_texel_component(checker, access);
  const bool takes_integers = inst.is(Op::ImageSampleExplicitLod, Op::ImageSparseSampleExplicitLod);
  if (takes_integers && kInt.matches(checker.type_of(inst, 4)) && checker.wants(Group::strict) &&
      !checker.module.has(Capability::Kernel)) {
    checker.report(rule::integer_sampling_coordinate, inst, inst.id(4));
  }
  check_coordinate(checker, access, 4, takes_integers ? kNumeric : kFloat);
  if (access.is(kComparesDepth)) {
    checker.expect_operand(inst, 5, kFloat32Scalar);
  } else if (access.is(kGathers)) {
    check_gather_selectors(checker, access);
  }
  check_image_operands(checker, access);
}

void check_image_fetch(Checker& checker, Inst inst) {
  const uint32_t traits = traits_of(inst.opcode);
  const Type* texel = result_texel(checker, inst, traits, kNumeric.vector(4));
  if (texel == nullptr || !checker.expect_operand(inst, 3, type_class(Op::TypeImage))) return;
  const ImageAccess access{inst, traits, 5, *texel, {checker.module, checker.type_of(inst, 3)}};
  if (access.image.dim() == Dim::Cube) {
    unsuitable(checker, access, ImageType::kDim, "not Cube");
    return;
  }
  if (access.image.usage() != kUsageSampled) unsuitable(checker, access, ImageType::kUsage, "1");
  check_texel_component(checker, access);
  check_coordinate(checker, access, 4, kInt);
  check_image_operands(checker, access);
}

void check_image_read(Checker& checker, Inst inst) {
  const uint32_t traits = traits_of(inst.opcode);
  const Type* texel = result_texel(checker, inst, traits, kNumeric);
  if (texel == nullptr || !checker.expect_operand(inst, 3, type_class(Op::TypeImage))) return;
  const ImageAccess access{inst, traits, 5, *texel, {checker.module, checker.type_of(inst, 3)}};
  check_read_size(checker, access);
  if (check_storage_access(checker, access, 4) && access.image.dim() == Dim::SubpassData) {
    check_subpass_read(checker, inst);
  }
}

void check_image_write(Checker& checker, Inst inst) {
  if (!checker.expect_operand(inst, 1, type_class(Op::TypeImage)) ||
      !checker.expect_operand(inst, 3, kNumeric)) {
    return;
  }
  const ImageAccess access{
      inst, kWritesTexel, 4, checker.type_of(inst, 3), {checker.module, checker.type_of(inst, 1)}};
  if (check_storage_access(checker, access, 2) && checker.vulkan() &&
      checker.wants(Group::strict) && checker.options.devices.empty()) {
    check_write_size(checker, access);
  }
}

}  // namespace spvet
