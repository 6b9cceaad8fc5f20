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

// A cell for each of the types, constants and global variables. Specialization is what can make a
// value differ from its instruction's words, so a module without any reads those instead.
class ConstantColumn {
 public:
  ConstantColumn() = default;
  // The decoder fills it before it builds the types, whose lengths are constants.
  ConstantColumn(const Module& module, Arena& arena);

  static bool is_needed(const Module& module);

  // Blank for an instruction that is no scalar constant.
  ConstantCell of(const Module& module, InstIndex definition) const;

 private:
  std::span<ConstantCell> cells_;
};

}  // namespace spvet
