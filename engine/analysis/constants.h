// The values of scalar constants.
#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "engine/module/inst.h"

namespace spvet {

class Arena;
class Module;
class Specialization;

struct ConstantCell {
  uint64_t bits;    // as an OpConstant would spell them; before specialization, the default
  bool has_value;   // false for a composite, and for what is not folded
  bool is_fixed;    // as written, or by now through specialization
  bool may_change;  // through specialization
};

// A cell for each of the types, constants and global variables. Specialization is what can make a
// value differ from its instruction's words, so a module without any reads those instead.
class ConstantColumn {
 public:
  ConstantColumn() = default;
  // The decoder fills it before it builds the types, whose lengths are constants.
  ConstantColumn(const Module& module, Arena& arena);

  // Whether the module has specialization constants.
  static bool is_needed(const Module& module);

  // Blank for an instruction that is no scalar constant.
  ConstantCell of(const Module& module, InstIndex definition) const;

  // Null while the module is as written.
  const Specialization* specialization() const { return specialization_; }
  // Whether specialization made any signed integer negative.
  bool has_negative() const { return has_negative_; }
  // Whether rules may say something else after specialization. They cannot if nothing has asked
  // `of` for a cell that may change.
  bool was_consulted() const { return has_negative_ || was_asked_->load(); }

 private:
  friend Specialization;

  std::span<ConstantCell> cells_;
  std::atomic<bool>* was_asked_ = nullptr;
  const Specialization* specialization_ = nullptr;
  bool has_negative_ = false;
};

}  // namespace spvet
