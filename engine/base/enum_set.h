// A set of enumerants, one bit each.
#pragma once

#include <cstdint>
#include <iterator>
#include <new>

#include "engine/base/arena.h"

namespace spvet {

template <class Enum, uint32_t kLimit>
class EnumSet {
 public:
  constexpr bool has(Enum member) const {
    const auto bit = static_cast<uint32_t>(member);
    return bit < kLimit && (words_[bit / 64] >> (bit % 64) & 1) != 0;
  }

  constexpr void add(Enum member) {
    const auto bit = static_cast<uint32_t>(member);
    if (bit < kLimit) words_[bit / 64] |= uint64_t{1} << (bit % 64);
  }

  constexpr void add_all(const EnumSet& others) {
    for (uint32_t word = 0; word < std::size(words_); ++word) words_[word] |= others.words_[word];
  }

 private:
  uint64_t words_[(kLimit + 63) / 64] = {};
};

// For an enum whose high values are many but rare: they take no memory until one is added.
template <class Enum, uint32_t kLimit>
class SparseEnumSet {
 public:
  bool has(Enum member) const {
    if (static_cast<uint32_t>(member) < kLowLimit) return low_.has(member);
    return high_ != nullptr && high_->has(member);
  }

  void add(Enum member, Arena& arena) {
    if (static_cast<uint32_t>(member) < kLowLimit) return low_.add(member);
    if (high_ == nullptr) high_ = new (arena.uninitialized<High>(1).data()) High;
    high_->add(member);
  }

 private:
  static constexpr uint32_t kLowLimit = 128;
  using High = EnumSet<Enum, kLimit>;

  EnumSet<Enum, kLowLimit> low_;
  High* high_ = nullptr;
};

}  // namespace spvet
