// The values of scalar constants.
#pragma once

#include <cstdint>
#include <span>

#include "engine/module/inst.h"

namespace spvet {

class Arena;
class Module;

struct ConstantCell {
  uint64_t bits;   // the literal, and for a specialization constant its default
  bool has_value;  // false for a composite, and for what only folding could tell
  bool is_fixed;   // before specialization
};

// A cell for each of the types, constants and global variables.
struct ConstantColumn {
  InstIndex first;
  std::span<const ConstantCell> cells;

  // Blank for any other instruction.
  ConstantCell operator[](InstIndex definition) const {
    const uint32_t row = raw(definition) - raw(first);
    return row < cells.size() ? cells[row] : ConstantCell{};
  }
};

// The decoder calls it before it builds the types, whose lengths are constants.
ConstantColumn find_constants(const Module& module, Arena& arena);

}  // namespace spvet
