// How much of an interface a type takes, computed once for every type when first asked for.
#pragma once

#include "passes/checker.h"

namespace spvet {

struct TypeSize {
  static constexpr uint32_t kHuge = 1U << 30;  // where counts stop growing

  uint32_t locations = 0;
  uint32_t bytes = 0;                // in a transform feedback buffer
  const Type* innermost = &kNoType;  // what is left without any arrays
  // A part that can take no locations: a struct whose members have their own, or a type that is not
  // data.
  const Type* obstacle = nullptr;
  bool holds_small_scalars = false;
  bool needs_flat = false;  // has a part that cannot be interpolated, outside any Flat member
  Id qualified_struct =
      Id::none;  // itself or a part, if its members have interpolation decorations
  Id nested_qualified_struct = Id::none;  // the same, but only within a member
};

// The 32-bit components of a scalar or vector, else 0.
inline uint32_t component_count(const Type& type) {
  if (!type.is_scalar() && !type.is_vector()) return 0;
  const uint32_t count = type.count < TypeSize::kHuge ? type.count : TypeSize::kHuge;
  return type.width == 64 ? count * 2 : count;
}

// 1 where specialization decides it.
inline uint32_t known_length(const Type& array) { return array.count == 0 ? 1 : array.count; }

class TypeSizes {
 public:
  explicit TypeSizes(Checker& checker);

  const TypeSize& operator[](const Type& type) const { return sizes_[module_.index_of(type)]; }

 private:
  TypeSize measure(const Type& type) const;
  TypeSize measure_struct(const Type& type) const;

  const Module& module_;
  Column<TypeIndex, TypeSize> sizes_;
};

}  // namespace spvet
