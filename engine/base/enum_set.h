// A set of enumerants, one bit each.
#pragma once

#include <cstdint>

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

 private:
  uint64_t words_[(kLimit + 63) / 64] = {};
};

}  // namespace spvet
