// What a type is or holds at any depth, beyond what Type::contents records.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

enum NestedBit : uint8_t {
  kNestsBlock = 1,
  // These are seen through pointers too, unless the pointer is declared forward.
  kNestsImageOrSampler = 2,
  kNestsKernelObject = 4,
  kNestsOtherDescriptor = 8,
  kNestsRayState = 16,
  kNestsSampledImage = 32,
};

// A set of NestedBit. The first call visits every type, so callers rule out the usual cases first.
uint32_t nested_in(Checker& checker, const Type& type);

}  // namespace spvet
