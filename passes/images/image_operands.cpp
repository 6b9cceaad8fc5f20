// The optional operands of an access to texels.
#include "passes/common/scope.h"
#include "passes/common/vuids.h"
#include "passes/images/access.h"

#include "passes/images/image_operands.rules.inc"

namespace spvet {
namespace {

using enum ImageOperands;

constexpr uint32_t kOffsetBits = raw(ConstOffset) | raw(Offset) | raw(ConstOffsets) | raw(Offsets);
constexpr uint32_t kExtendBits = raw(SignExtend) | raw(ZeroExtend);
constexpr uint32_t kBitsWithoutIds =
    raw(NonPrivateTexel) | raw(VolatileTexel) | kExtendBits | raw(Nontemporal);

// One image operand of an access, with its first id at `word`.
class OperandCheck {
 public:
  OperandCheck(Checker& checker, const ImageAccess& access, ImageOperands operand, uint32_t word)
      : checker_(checker), access_(access), operand_(operand), word_(word) {}

  bool run() const {
    switch (operand_) {
      case Bias:
        return bias();
      case Lod:
        return lod();
      case Grad:
        return allowed(access_.is(kExplicitLod), "explicit-LOD sampling") &&
               per_axis(word_, kFloat) && per_axis(word_ + 1, kFloat);
      case ConstOffset:
        return constant_offset();
      case Offset:
        return not_cube() && per_axis(word_, kInt) && variable_offset_allowed();
      case ConstOffsets:
        return allowed(access_.is(kGathers), "gathers") && not_cube() &&
               (holds_four_offsets() ||
                checker_.wrong_operand(inst(), word_,
                                       "an array of four 2-vectors of 32-bit integers")) &&
               checker_.expect_constant(inst(), word_);
      case Offsets:
        return !checker_.wants(Group::strict) || (access_.is(kGathers) && holds_four_offsets()) ||
               undefined("only a gather takes it, with an array of four integer 2-vectors");
      case Sample:
        return sample();
      case MinLod:
        return allowed(access_.is(kImplicitLod) || access_.has(Grad),
                       "sampling with implicit or given gradients") &&
               selects_level(kFloat32Scalar);
      case MakeTexelAvailable:
        return allowed(access_.is(kWritesTexel), "writes") && scoped();
      case MakeTexelVisible:
        return allowed(access_.is(kReadsTexel), "reads") && scoped();
      case SignExtend:
      case ZeroExtend:
        return extension();
      default:
        return true;
    }
  }

 private:
  Inst inst() const { return access_.inst; }
  const ImageType& image() const { return access_.image; }

  bool allowed(bool holds, const char* where) const {
    return holds || checker_.report(rule::image_operand_not_allowed, inst(), operand_, where);
  }

  bool undefined(const char* why) const {
    return checker_.report(rule::image_operand_undefined, inst(), operand_, why);
  }

  bool gathers_at_level() const {
    return inst().is(Op::ImageGather, Op::ImageSparseGather) &&
           checker_.module.has(Capability::ImageGatherBiasLodAMD);
  }

  bool selects_level(TypeClass type) const {
    return checker_.expect_operand(inst(), word_, type) &&
           expect_levels(checker_, inst(), operand_, image()) &&
           expect_single_sampled(checker_, inst(), operand_, image());
  }

  bool bias() const {
    return allowed(access_.is(kImplicitLod) || gathers_at_level(), "implicit-LOD sampling") &&
           selects_level(kFloat32Scalar);
  }

  bool lod() const {
    if (access_.is(kExplicitLod) || gathers_at_level()) return selects_level(kFloat32Scalar);
    return allowed(access_.is(kFetches) || (access_.is(kReadsTexel | kWritesTexel) &&
                                            checker_.module.has(Capability::ImageReadWriteLodAMD)),
                   "explicit-LOD sampling and fetches") &&
           selects_level(kInt32Scalar);
  }

  bool per_axis(uint32_t word, TypeClass type) const {
    return checker_.expect_operand(inst(), word, type.bits(32)) &&
           (checker_.type_of(inst(), word).count == image().axes() ||
            wrong_axis_count(checker_, inst(), word, image(), "exactly", image().axes()));
  }

  bool not_cube() const {
    return image().dim() != Dim::Cube ||
           unsuitable_image(checker_, inst(), operand_, image(), ImageType::kDim, "not Cube");
  }

  bool constant_offset() const {
    const bool in_opencl =
        checker_.opencl() && (inst().is(Op::ImageSampleExplicitLod) || access_.is(kReadsTexel));
    return allowed(!in_opencl, "environments other than OpenCL") && not_cube() &&
           per_axis(word_, kInt) && checker_.expect_constant(inst(), word_);
  }

  bool variable_offset_allowed() const {
    return !checker_.vulkan() || access_.is(kGathers) ||
           checker_.options.allow_offset_texture_operand ||
           checker_.options.before_hlsl_legalization ||
           checker_.report(rule::variable_image_offset, inst(), vuid::RuntimeSpirv_Offset_10213);
  }

  bool holds_four_offsets() const {
    const Type& type = checker_.type_of(inst(), word_);
    return type.is(Op::TypeArray) && type.count == 4 &&
           kInt.vector(2).bits(32).matches(type.element());
  }

  bool sample() const {
    return allowed(access_.is(kFetches | kReadsTexel | kWritesTexel),
                   "fetches, reads and writes") &&
           (image().multisampled() ||
            unsuitable_image(checker_, inst(), operand_, image(), ImageType::kMultisampled, "1")) &&
           checker_.expect_operand(inst(), word_, kInt32Scalar);
  }

  bool scoped() const {
    if (!access_.has(NonPrivateTexel)) {
      checker_.report(rule::image_operand_missing, inst(), NonPrivateTexel, operand_);
    }
    return check_memory_scope(checker_, inst(), word_);
  }

  bool extension() const {
    const bool fits = (operand_ == ZeroExtend ? kUnsigned : kInt).matches(access_.texel);
    if (!access_.is(kWritesTexel | kSparse) &&
        !allowed(fits, operand_ == ZeroExtend ? "unsigned integer texels" : "integer texels"))
      return false;
    if (!checker_.wants(Group::strict)) return true;
    if (!fits) return undefined("the texel is of another kind of number");
    return operand_ == SignExtend || !access_.has(SignExtend) ||
           undefined("SignExtend is given too");
  }

  Checker& checker_;
  const ImageAccess& access_;
  ImageOperands operand_;
  uint32_t word_;
};

uint32_t lowest_bit(uint32_t mask) { return mask & (0 - mask); }

bool at_most_one(Checker& checker, Inst inst, uint32_t bits) {
  const uint32_t others = bits - lowest_bit(bits);
  return others == 0 ||
         checker.report(rule::image_operand_conflict, inst, ImageOperands{lowest_bit(bits)},
                        ImageOperands{lowest_bit(others)});
}

void check_signedness(Checker& checker, const ImageAccess& access) {
  const uint32_t format = scalar_of(access.image.format()).scalar;
  uint32_t accessed = access.image.sampled_type().scalar;
  if ((format & kIntBits) == 0 || (accessed & kIntBits) == 0) return;
  Arg cause = "the Sampled Type";
  if (access.has(SignExtend)) {
    accessed = kSignedBit;
    cause = SignExtend;
  } else if (access.has(ZeroExtend)) {
    accessed = kUnsignedBit;
    cause = ZeroExtend;
  }
  if (accessed == format) return;
  checker.report(rule::image_access_signedness, access.inst, vuid::StandaloneSpirv_Image_04965,
                 cause, accessed == kSignedBit ? "signed" : "unsigned", access.image.format());
}

void check_listed_operands(Checker& checker, const ImageAccess& access, uint32_t mask) {
  const Inst inst = access.inst;
  if (checker.opencl() && access.is(kWritesTexel)) {
    checker.report(rule::image_operand_not_allowed, inst, ImageOperands{mask},
                   "environments other than OpenCL");
    return;
  }
  if (!at_most_one(checker, inst, mask & kOffsetBits) ||
      !at_most_one(checker, inst, mask & (raw(Lod) | raw(Grad)))) {
    return;
  }
  uint32_t word = access.mask_word + 1;
  for (uint32_t rest = mask; rest != 0; rest &= rest - 1) {
    const ImageOperands operand{lowest_bit(rest)};
    OperandCheck(checker, access, operand, word).run();
    if (!has_bit(kBitsWithoutIds, operand)) word += operand == Grad ? 2 : 1;
  }
  if ((mask & kOffsetBits) != 0 && checker.vulkan() && checker.wants(Group::strict) &&
      access.image.usage() == kUsageStorage) {
    checker.report(rule::offset_on_storage_image, inst, vuid::StandaloneSpirv_Offset_04865,
                   ImageOperands{mask & kOffsetBits});
  }
}

}  // namespace

void check_image_operands(Checker& checker, const ImageAccess& access) {
  if (access.image.multisampled() && !access.has(Sample)) {
    checker.report(rule::image_operand_missing, access.inst, Sample, "a multisampled image");
  }
  if (access.inst.has(access.mask_word)) {
    check_listed_operands(checker, access, access.inst.word(access.mask_word));
  }
  if (access.image.format() != ImageFormat::Unknown && checker.vulkan()) {
    check_signedness(checker, access);
  }
}

}  // namespace spvet
