// Facts about nested types that only some decorations need. Get them from `Checker::memo`.
#pragma once

#include "engine/analysis/declarations.h"
#include "passes/framework/checker.h"

namespace spvet {

class TypeFacts {
 public:
  explicit TypeFacts(Checker& checker);

  // The type inside any number of arrays.
  const Type& innermost(const Type& type) const { return module_.types[row(type).innermost]; }
  // A Block or BufferBlock struct among the parts, at any depth; none if there is none.
  Id nested_block(const Type& type) const { return row(type).nested_block; }
  // Whether a struct, or one nested in it without an array between, has Block or BufferBlock.
  bool has_or_wraps(const Type& type, Decoration kind) const {
    return (row(type).block_kinds & DecorationTable::filter_bit(kind)) != 0;
  }
  bool holds_descriptor(const Type& type) const { return row(type).holds_descriptor; }

 private:
  struct Row {
    TypeIndex innermost;
    Id block;  // the type itself, or else its nested block
    Id nested_block;
    uint8_t block_kinds;  // as filter bits
    bool holds_descriptor;
  };

  const Row& row(const Type& type) const { return rows_[module_.index_of(type)]; }
  void add_part(Row& whole, const Type& part) const;

  const Module& module_;
  Column<TypeIndex, Row> rows_;
};

inline const Type& without_arrays(Checker& checker, const Type& type) {
  if (!type.is_array()) return type;
  return type.element().is_array() ? checker.memo<TypeFacts>().innermost(type) : type.element();
}

}  // namespace spvet
