// Numbers lists of words, so that long lists can be compared in one step.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "engine/base/arena.h"

namespace spvet {

// Lists with one number are equal. Equal lists get one number unless their hash is crowded, so
// different numbers prove nothing, and no input can make a search long.
class Interner {
 public:
  Interner(Arena& arena, size_t most_lists)
      : arena_(arena), slots_(arena.zeroed<Slot>(2 * most_lists + kProbes)) {}

  // From 1 up, and at most the number of calls so far.
  uint32_t number_of(std::span<const uint32_t> list) {
    uint64_t hash = 0;
    for (const uint32_t word : list) hash = (hash + word + 1) * kMultiplier ^ hash >> 29;
    for (Slot& slot : slots_.subspan((hash >> 32) % (slots_.size() - kProbes + 1), kProbes)) {
      if (slot.number == 0) {
        const std::span<uint32_t> copy = arena_.uninitialized<uint32_t>(list.size());
        std::copy(list.begin(), list.end(), copy.begin());
        slot = {copy.data(), static_cast<uint32_t>(copy.size()), ++count_};
      }
      if (std::ranges::equal(std::span(slot.words, slot.size), list)) return slot.number;
    }
    return ++count_;
  }

 private:
  static constexpr size_t kProbes = 16;
  static constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;

  struct Slot {
    const uint32_t* words;
    uint32_t size;
    uint32_t number;
  };

  Arena& arena_;
  std::span<Slot> slots_;
  uint32_t count_ = 0;
};

}  // namespace spvet
