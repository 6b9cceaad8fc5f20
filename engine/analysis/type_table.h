// The one home of what is derived from types. Each column is filled for all types when it is first
// read, so a caller rules out the usual cases before it asks.
#pragma once

#include "engine/analysis/interface_sizes.h"
#include "engine/analysis/layout_measures.h"
#include "engine/analysis/type_facts.h"
#include "engine/options.h"

namespace spvet {

class TypeTable {
 public:
  TypeTable(const Module& module, const Options& options, Arena& arena)
      : module_(module), options_(options), arena_(arena) {}

  const TypeFacts& operator[](const Type& type);
  const InterfaceSize& interface_size(const Type& type);
  const layout::Measures& layouts();

  // These read no column for the types that most shaders have.
  const Type& innermost(const Type& type) {
    if (!type.is_array()) return type;
    return type.element().is_array() ? *(*this)[type].innermost : type.element();
  }
  uint32_t reached_contents(const Type& type);
  // Whether it reaches 8- or 16-bit scalars that the module may only store.
  bool has_storage_only_parts(const Type& type);

 private:
  const Module& module_;
  const Options& options_;
  Arena& arena_;
  Column<TypeIndex, TypeFacts> facts_;
  Column<TypeIndex, InterfaceSize> interface_sizes_;
  const layout::Measures* layouts_ = nullptr;
};

}  // namespace spvet
