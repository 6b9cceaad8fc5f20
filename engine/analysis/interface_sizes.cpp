#include "engine/analysis/interface_sizes.h"

#include <algorithm>

#include "engine/analysis/qualifiers.h"

namespace spvet {
namespace {

uint32_t capped(uint64_t count) {
  return static_cast<uint32_t>(std::min<uint64_t>(count, InterfaceSize::kHuge));
}

uint32_t aligned_for(const Type& type, uint32_t offset) {
  return type.holds(kHolds64Bit) ? (offset + 7) & ~7U : offset;
}

// Counts up to the first obstacle.
void add_part(LocationNeed& whole, const LocationNeed& part) {
  if (whole.obstacle != nullptr) return;
  whole.obstacle = part.obstacle;
  if (part.obstacle == nullptr) whole.count = capped(uint64_t{whole.count} + part.count);
}

using Sizes = Column<TypeIndex, InterfaceSize>;

InterfaceSize measure_struct(const Module& module, Sizes sizes, const Type& type) {
  InterfaceSize size;
  const std::span<const Decorated> decorations = module.member_decorations(type.id);
  auto next_decoration = decorations.begin();
  for (uint32_t index = 0; index < type.count; ++index) {
    const auto first = next_decoration;
    while (next_decoration != decorations.end() && next_decoration->member == index)
      ++next_decoration;
    const Qualifiers qualifiers(std::span(first, next_decoration));
    const Type& member = module.member(type, index);
    const InterfaceSize& part = sizes[module.index_of(member)];
    add_part(size.exact, part.exact);
    add_part(size.lenient, part.lenient);
    size.bytes = capped(uint64_t{aligned_for(member, size.bytes)} + part.bytes);
    if (qualifiers.has(Decoration::Location)) size.exact = size.lenient = {0, &type};
    size.holds_small_scalars |= part.holds_small_scalars;
    size.needs_flat |= part.needs_flat && !qualifiers.has(Decoration::Flat, Decoration::BuiltIn) &&
                       !qualifiers.per_vertex && !qualifiers.per_primitive;
    if (part.qualified_struct != Id::none)
      size.qualified_struct = size.nested_qualified_struct = part.qualified_struct;
    if ((qualifiers.kinds & kInterpolationMask) != 0 || qualifiers.has(Decoration::Patch))
      size.qualified_struct = type.id;
  }
  size.bytes = aligned_for(type, size.bytes);
  return size;
}

InterfaceSize measure_type(const Module& module, Sizes sizes, const Type& type) {
  if (type.is_struct()) return measure_struct(module, sizes, type);
  if (type.is(Op::TypeArray, Op::TypeMatrix)) {
    InterfaceSize size = sizes[module.index_of(type.element())];
    size.exact.count = capped(uint64_t{size.exact.count} * known_length(type));
    // QUIRK(location-obstacle-in-array): spirv-val forgets what it found in an element.
    size.lenient = {capped(uint64_t{size.lenient.count} * lenient_length(module, type))};
    size.bytes = capped(uint64_t{size.bytes} * known_length(type));
    if (type.is_matrix()) size.components = 0;
    return size;
  }
  if (type.is_scalar() || type.is_vector()) {
    const LocationNeed need{component_count(type) > 4 ? 2U : 1U};
    return {.exact = need,
            .lenient = need,
            .bytes = capped(uint64_t{type.count} * (type.width / 8)),
            .components = component_count(type),
            .holds_small_scalars = type.width < 32,
            .needs_flat = (type.scalar & kIntBits) != 0 || type.width == 64};
  }
  // Physical pointers have a rule of their own.
  const bool is_address = type.storage == StorageClass::PhysicalStorageBuffer;
  const LocationNeed need = is_address ? LocationNeed{1} : LocationNeed{0, &type};
  return {.exact = need, .lenient = need};
}

}  // namespace

Sizes find_interface_sizes(const Module& module, Arena& arena) {
  const Sizes sizes{arena.filled(module.types.cells.size(), InterfaceSize{})};
  for (const Type& type : module.all_types()) {
    sizes[module.index_of(type)] = measure_type(module, sizes, type);
  }
  return sizes;
}

}  // namespace spvet
