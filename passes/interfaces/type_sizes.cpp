#include "passes/interfaces/type_sizes.h"

#include <algorithm>

#include "passes/common/interface_variables.h"

namespace spvet {
namespace {

uint32_t capped(uint64_t count) {
  return static_cast<uint32_t>(std::min<uint64_t>(count, TypeSize::kHuge));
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

}  // namespace

TypeSizes::TypeSizes(Checker& checker)
    : module_(checker.module), sizes_{checker.kept.filled(module_.types.cells.size(), TypeSize{})} {
  for (const Type& type : module_.all_types()) sizes_[module_.index_of(type)] = measure(type);
}

TypeSize TypeSizes::measure(const Type& type) const {
  if (type.is_struct()) return measure_struct(type);
  if (type.is(Op::TypeArray, Op::TypeMatrix)) {
    TypeSize size = (*this)[type.element()];
    size.exact.count = capped(uint64_t{size.exact.count} * known_length(type));
    // QUIRK(location-obstacle-in-array): spirv-val forgets what it found in an element.
    size.lenient = {capped(uint64_t{size.lenient.count} * lenient_length(module_, type))};
    size.bytes = capped(uint64_t{size.bytes} * known_length(type));
    if (type.is_matrix()) size.innermost = &type;
    return size;
  }
  if (type.is_scalar() || type.is_vector()) {
    const LocationNeed need{component_count(type) > 4 ? 2U : 1U};
    return {.exact = need,
            .lenient = need,
            .bytes = capped(uint64_t{type.count} * (type.width / 8)),
            .innermost = &type,
            .holds_small_scalars = type.width < 32,
            .needs_flat = (type.scalar & kIntBits) != 0 || type.width == 64};
  }
  // Physical pointers have a rule of their own.
  const bool is_address = type.storage == StorageClass::PhysicalStorageBuffer;
  const LocationNeed need = is_address ? LocationNeed{1} : LocationNeed{0, &type};
  return {.exact = need, .lenient = need, .innermost = &type};
}

TypeSize TypeSizes::measure_struct(const Type& type) const {
  TypeSize size{.innermost = &type};
  const std::span<const Decorated> decorations = module_.member_decorations(type.id);
  auto next_decoration = decorations.begin();
  for (uint32_t index = 0; index < type.count; ++index) {
    const auto first = next_decoration;
    while (next_decoration != decorations.end() && next_decoration->member == index)
      ++next_decoration;
    const Qualifiers qualifiers(std::span(first, next_decoration));
    const Type& member = module_.member(type, index);
    const TypeSize& part = (*this)[member];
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

}  // namespace spvet
