// How much of an interface a type takes.
#pragma once

#include "engine/module/module.h"

namespace spvet {

// How a type takes locations.
struct LocationNeed {
  uint32_t count = 0;
  // A part that can take none: a struct whose members have their own, or a type that is not data.
  const Type* obstacle = nullptr;
};

struct InterfaceSize {
  static constexpr uint32_t kHuge = 1U << 30;  // where counts stop growing

  LocationNeed exact;
  LocationNeed lenient;     // for the core rules
  uint32_t bytes = 0;       // in a transform feedback buffer
  uint32_t components = 0;  // of a scalar or vector inside any arrays
  bool holds_small_scalars = false;
  bool needs_flat = false;  // has a part that cannot be interpolated, outside any Flat member
  // Itself or a part, if its members have interpolation decorations.
  Id qualified_struct = Id::none;
  Id nested_qualified_struct = Id::none;  // the same, but only within a member
};

// The 32-bit components of a scalar or vector, else 0.
inline uint32_t component_count(const Type& type) {
  if (!type.is_scalar() && !type.is_vector()) return 0;
  const uint32_t count = type.count < InterfaceSize::kHuge ? type.count : InterfaceSize::kHuge;
  return type.width == 64 ? count * 2 : count;
}

// 1 where specialization decides it.
inline uint32_t known_length(const Type& array) { return array.count == 0 ? 1 : array.count; }

// QUIRK(location-array-length): spirv-val gives an array one element unless its length has 32 bits.
inline uint32_t lenient_length(const Module& module, const Type& type) {
  const bool is_read =
      !type.is(Op::TypeArray) || module.type_of(module.inst(type.inst).id(3)).width == 32;
  return is_read ? known_length(type) : 1;
}

Column<TypeIndex, InterfaceSize> find_interface_sizes(const Module& module, Arena& arena);

}  // namespace spvet
