// An instruction that samples, fetches, gathers, reads or writes texels.
#pragma once

#include <cstdint>

#include "passes/images/image_type.h"

#include "passes/images/access.rules.inc"

namespace spvet {

enum ImageAccessTrait : uint16_t {
  kImplicitLod = 1U << 0,
  kExplicitLod = 1U << 1,
  kFetches = 1U << 2,
  kGathers = 1U << 3,
  kReadsTexel = 1U << 4,
  kWritesTexel = 1U << 5,
  kComparesDepth = 1U << 6,
  kProjects = 1U << 7,
  kSparse = 1U << 8,
  kHasGatherMode = 1U << 9,
  kSamples = kImplicitLod | kExplicitLod,
};

struct ImageAccess {
  Inst inst;
  uint32_t traits;     // of ImageAccessTrait
  uint32_t mask_word;  // where the image operands start, if there are any
  const Type& texel;
  ImageType image;

  bool is(uint32_t any_of_traits) const { return (traits & any_of_traits) != 0; }
  bool has(ImageOperands operand) const { return has_bit(inst.word(mask_word), operand); }
};

void check_image_operands(Checker& checker, const ImageAccess& access);

}  // namespace spvet
