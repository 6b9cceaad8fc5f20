// Facts about types that only rare memory rules need, computed for all types on first use.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

struct MemoryTraits {
  enum Bit : uint16_t {
    kBlock = 1U << 0,
    kUserBool = 1U << 1,  // a kPlainBool outside any struct with built-ins
    kLongVector = 1U << 2,
    kSpecSizedVector = 1U << 3,
    kSubByteFloat = 1U << 4,
    kStorageBufferPointer = 1U << 5,
    kWorkgroupPointer = 1U << 6,
    kOtherLogicalPointer = 1U << 7,
    kSpecSizedArray = 1U << 8,
    kPlainBool = 1U << 9,  // outside any OpTypeVectorIdEXT
    kBoolVectorId = 1U << 10,
  };

  const Type* innermost_pointer;  // of a pointer to a pointer; else the type itself
  const Type* innermost_element;  // of an OpTypeArray; else the type itself
  uint32_t reached_contents;      // of Contents; also behind pointers and in images
  uint32_t largest_scalar_bytes;  // outside runtime arrays
  uint16_t held;                  // of Bit; by value

  bool holds(Bit bit) const { return (held & bit) != 0; }
};

const MemoryTraits& memory_traits(Checker& checker, const Type& type);

// The Contents of a type, with those of its images' texels and of what its pointers point to.
uint32_t reached_contents(Checker& checker, const Type& type);

// The Contents that a shader may keep in memory but not compute with.
inline uint32_t storage_only_contents(const Module& module) {
  if (!module.has(Capability::Shader)) return 0;
  return (module.has(Capability::Int8) ? 0U : kHoldsInt8) |
         (module.has(Capability::Int16) ? 0U : kHoldsInt16) |
         (module.has(Capability::Float16) ? 0U : kHoldsFloat16);
}

inline bool has_storage_only_parts(Checker& checker, const Type& type) {
  return (reached_contents(checker, type) & storage_only_contents(checker.module)) != 0;
}

}  // namespace spvet
