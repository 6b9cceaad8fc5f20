#include "engine/analysis/type_table.h"

#include "engine/analysis/declarations.h"

namespace spvet {

const TypeFacts& TypeTable::operator[](const Type& type) {
  if (facts_.cells.empty()) facts_ = find_type_facts(module_, arena_);
  return facts_[module_.index_of(type)];
}

const InterfaceSize& TypeTable::interface_size(const Type& type) {
  if (interface_sizes_.cells.empty()) interface_sizes_ = find_interface_sizes(module_, arena_);
  return interface_sizes_[module_.index_of(type)];
}

const layout::Measures& TypeTable::layouts() {
  if (layouts_ == nullptr)
    layouts_ = arena_.make<layout::Measures>(module_, options_, *this, arena_);
  return *layouts_;
}

uint32_t TypeTable::reached_contents(const Type& type) {
  if (!options_.fast_paths) return (*this)[type].reached_contents;
  if (!type.holds(kHoldsPointer | kHoldsImageOrSampler)) return type.contents;
  const Type& handle = without_outer_array(type);
  const Type& image = handle.is(Op::TypeSampledImage) ? handle.element() : handle;
  if (image.is(Op::TypeImage, Op::TypeSampler) && !image.element().element().exists() &&
      !image.element().is_struct()) {
    return type.contents | image.element().contents;
  }
  return (*this)[type].reached_contents;
}

bool TypeTable::has_storage_only_parts(const Type& type) {
  return (reached_contents(type) & storage_only_contents(module_)) != 0;
}

}  // namespace spvet
