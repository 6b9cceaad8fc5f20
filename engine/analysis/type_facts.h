// What a type holds at any depth, beyond what its own row records.
#pragma once

#include <cstdint>

#include "engine/module/module.h"

namespace spvet {

struct TypeFacts {
  // What a type is or holds by value.
  enum Held : uint16_t {
    kPlainBool = 1U << 0,  // outside any OpTypeVectorIdEXT
    kUserBool = 1U << 1,   // a kPlainBool outside any struct with built-ins
    kBoolVectorId = 1U << 2,
    kLongVector = 1U << 3,
    kSpecSizedVector = 1U << 4,
    kSpecSizedArray = 1U << 5,
    kSubByteFloat = 1U << 6,
    kStorageBufferPointer = 1U << 7,
    kWorkgroupPointer = 1U << 8,
    kOtherLogicalPointer = 1U << 9,
  };

  // Seen through structs, arrays, and pointers that are not declared forward.
  enum Opaque : uint8_t {
    kImageOrSampler = 1U << 0,
    kSampledImage = 1U << 1,
    kOtherDescriptor = 1U << 2,
    kKernelObject = 1U << 3,
    kRayState = 1U << 4,
  };

  // Each is the type itself unless it is of the kind named.
  const Type* innermost;          // inside any arrays
  const Type* innermost_sized;    // inside any OpTypeArray
  const Type* innermost_pointer;  // of a pointer to a pointer

  Id block;         // the type itself if it is a Block or BufferBlock, else its nested block
  Id nested_block;  // the first such struct among the parts, at any depth
  uint32_t reached_contents;      // of Contents; also behind pointers and in images
  uint32_t largest_scalar_bytes;  // outside runtime arrays
  uint16_t held;
  uint8_t opaque;
  uint8_t block_kinds;  // as filter bits
  bool holds_descriptor;

  bool holds(Held bit) const { return (held & bit) != 0; }
  // Whether a struct, or one nested in it without an array between, has Block or BufferBlock.
  bool has_or_wraps(Decoration kind) const {
    return (block_kinds & DecorationTable::filter_bit(kind)) != 0;
  }
};

Column<TypeIndex, TypeFacts> find_type_facts(const Module& module, Arena& arena);

}  // namespace spvet
