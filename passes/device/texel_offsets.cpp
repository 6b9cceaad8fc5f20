// The range of the constant offsets with which images are sampled, fetched and gathered.
#include <bit>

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

// Calls `visit(id)` for each constituent of a constant composite, or else for the id itself.
template <class Visit>
void for_each_offset_part(const Module& module, Id id, Visit visit) {
  const Inst inst = module.def(id);
  if (!inst.is(Op::ConstantComposite, Op::SpecConstantComposite, Op::ConstantCompositeReplicateEXT,
               Op::SpecConstantCompositeReplicateEXT)) {
    visit(id);
    return;
  }
  for (const uint32_t part : inst.words(3)) visit(Id{part});
}

void add_texel_offset(const Module& module, Inst inst, const TexelRange& range, Id scalar,
                      Needs& needs) {
  const auto bits = static_cast<uint32_t>(module.constant_value(scalar).value_or(0));
  if (bits == 0) return;
  const bool is_signed = module.type_of(scalar).scalar == kSignedBit;
  const int64_t offset = is_signed ? int64_t{std::bit_cast<int32_t>(bits)} : int64_t{bits};
  needs.add(offset < 0 ? range.least : range.most, inst, offset);
}

}  // namespace

void find_texel_offset_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for_each_instruction(module, Section::functions, may_access_texels, [&](Inst inst) {
    const TexelAccess access = texel_access_of(inst.opcode);
    const Id offsets = access.range != nullptr ? texel_offset_of(inst, access) : Id::none;
    if (offsets == Id::none) return;
    // ConstOffsets is an array of vectors.
    for_each_offset_part(module, offsets, [&](Id part) {
      for_each_offset_part(module, part, [&](Id scalar) {
        add_texel_offset(module, inst, *access.range, scalar, needs);
      });
    });
  });
}

}  // namespace spvet
