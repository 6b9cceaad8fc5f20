// Which specialization constants a constant, type or variable depends on, for messages.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/module/module.h"
#include "engine/options.h"

namespace spvet {

// A few scalar specialization constants: those with a caller's value first, then in the module's
// order. Floats decide nothing, and are left out.
class Causes {
 public:
  static constexpr uint32_t kMost = 6;

  void add(InstIndex constant, bool is_default) {
    add(raw(constant) | (is_default ? kDefaultBit : 0));
  }
  void add(const Causes& other);

  uint32_t size() const { return size_; }
  bool has_more() const { return has_more_; }
  InstIndex constant(uint32_t position) const { return InstIndex{keys_[position] & ~kDefaultBit}; }
  bool is_default(uint32_t position) const { return (keys_[position] & kDefaultBit) != 0; }

 private:
  static constexpr uint32_t kDefaultBit = 1U << 31;

  void add(uint32_t key);

  uint32_t keys_[kMost] = {};
  uint8_t size_ = 0;
  bool has_more_ = false;
};

class ValueCauses {
 public:
  ValueCauses(const Module& module, std::span<const SpecValue> given, Arena& arena)
      : module_(module), given_(given), arena_(arena) {}

  // Only findings need the answers. Until this has run, on the specialized module, all are empty.
  void trace();

  // For a value in a function, those of its type.
  Causes of(Id id) const;
  // Of a global's result, or else of the operands, of which it reads only the first few dozen.
  Causes of(Inst inst) const;
  const Causes& of_module() const { return of_module_; }
  // Of the variables whose sizes count towards a workgroup's memory.
  const Causes& of_shared_memory() const { return of_shared_memory_; }
  // The first name that the module gives a specialization constant, or nothing.
  std::string_view name(InstIndex constant) const;

 private:
  struct Row {
    Causes causes;
    InstIndex name = InstIndex::none;
  };

  Row* row_of(InstIndex inst) const;
  Causes follow(Inst inst) const;
  Causes of_operands(Inst inst, uint32_t most_words) const;

  const Module& module_;
  std::span<const SpecValue> given_;  // only `trace` reads it
  Arena& arena_;
  std::span<Row> rows_;
  Causes of_module_;
  Causes of_shared_memory_;
};

}  // namespace spvet
