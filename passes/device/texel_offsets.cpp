// The range of the constant offsets with which images are sampled, fetched and gathered.
#include <algorithm>
#include <bit>

#include "engine/analysis/constant_parts.h"
#include "passes/framework/devices.h"

#include "passes/device/texel_offsets.rules.inc"

namespace spvet {
namespace {

struct TexelRange {
  uint32_t operands;  // the ImageOperands that it bounds
  Requirement least;
  Requirement most;
};

constexpr TexelRange sampled_range(const Rule& reported) {
  constexpr const char* kWhat = "as a texel offset";
  return {raw(ImageOperands::ConstOffset),
          {&reported,
           vuid::RuntimeSpirv_OpImageSample_06435,
           Test::at_least,
           kWhat,
           {Key::minTexelOffset}},
          {&reported,
           vuid::RuntimeSpirv_OpImageSample_06436,
           Test::at_most,
           kWhat,
           {Key::maxTexelOffset}}};
}

constexpr TexelRange kSampledRange = sampled_range(rule::device_limit);
constexpr TexelRange kSparseRange = sampled_range(rule::device_limit_strict);
constexpr TexelRange kGatheredRange{
    raw(ImageOperands::ConstOffset) | raw(ImageOperands::Offset) | raw(ImageOperands::ConstOffsets),
    {&rule::device_limit,
     vuid::RuntimeSpirv_OpImage_06376,
     Test::at_least,
     "as a gather offset",
     {Key::minTexelGatherOffset}},
    {&rule::device_limit,
     vuid::RuntimeSpirv_OpImage_06377,
     Test::at_most,
     "as a gather offset",
     {Key::maxTexelGatherOffset}}};

struct TexelAccess {
  const TexelRange* range = nullptr;
  uint32_t mask_word = 0;
};

TexelAccess texel_access_of(Op opcode) {
  switch (opcode) {
    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleExplicitLod:
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjExplicitLod:
    case Op::ImageFetch:
      return {&kSampledRange, 5};
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleDrefExplicitLod:
    case Op::ImageSampleProjDrefImplicitLod:
    case Op::ImageSampleProjDrefExplicitLod:
      return {&kSampledRange, 6};
    case Op::ImageSparseSampleImplicitLod:
    case Op::ImageSparseSampleExplicitLod:
    case Op::ImageSparseFetch:
      return {&kSparseRange, 5};
    case Op::ImageSparseSampleDrefImplicitLod:
    case Op::ImageSparseSampleDrefExplicitLod:
      return {&kSparseRange, 6};
    case Op::ImageGather:
    case Op::ImageDrefGather:
    case Op::ImageSparseGather:
    case Op::ImageSparseDrefGather:
      return {&kGatheredRange, 6};
    default:
      return {};
  }
}

// A quick test that holds for all of those.
bool may_access_texels(Op opcode) {
  return (opcode >= Op::ImageSampleImplicitLod && opcode <= Op::ImageDrefGather) ||
         (opcode >= Op::ImageSparseSampleImplicitLod && opcode <= Op::ImageSparseDrefGather);
}

// None if there is no offset. At most one of its three forms is present.
Id texel_offset_of(Inst inst, TexelAccess access) {
  const uint32_t mask = inst.word(access.mask_word);
  if ((mask & access.range->operands) == 0) return Id::none;
  const uint32_t words_before = one_if(has_bit(mask, ImageOperands::Bias)) +
                                one_if(has_bit(mask, ImageOperands::Lod)) +
                                2 * one_if(has_bit(mask, ImageOperands::Grad));
  return inst.id(access.mask_word + 1 + words_before);
}

// The value is a scalar, a vector, or for ConstOffsets an array of vectors.
void add_texel_offsets(const Module& module, Inst inst, const TexelRange& range, Id value,
                       Needs& needs) {
  const Type& type = module.type_of(value);
  const Type& offset_type = without_outer_array(type);
  const auto add = [&](std::optional<uint64_t> part) {
    const auto bits = static_cast<uint32_t>(part.value_or(0));
    const int64_t offset =
        offset_type.scalar == kSignedBit ? int64_t{std::bit_cast<int32_t>(bits)} : int64_t{bits};
    if (offset != 0) needs.add(offset < 0 ? range.least : range.most, inst, offset);
  };
  constexpr uint32_t kMostAxes = 3;
  constexpr uint32_t kGatheredTexels = 4;
  for (uint32_t axis = 0; axis < std::min(offset_type.count, kMostAxes); ++axis) {
    if (!type.is_array()) {
      add(type.is_scalar() ? module.constant_value(value) : constant_part(module, value, {axis}));
      continue;
    }
    for (uint32_t texel = 0; texel < kGatheredTexels; ++texel) {
      add(constant_part(module, value, {texel, axis}));
    }
  }
}

}  // namespace

void find_texel_offset_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for_each_instruction(module, Section::functions, may_access_texels, [&](Inst inst) {
    const TexelAccess access = texel_access_of(inst.opcode);
    const Id offsets = access.range != nullptr ? texel_offset_of(inst, access) : Id::none;
    if (module.is_constant(offsets)) add_texel_offsets(module, inst, *access.range, offsets, needs);
  });
}

}  // namespace spvet
