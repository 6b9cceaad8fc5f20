// A map from 64-bit keys to non-zero 32-bit values.
#pragma once

#include <cstdint>

#include "engine/base/paged_vec.h"

namespace spvet {

// A radix trie: unlike a hash table's, its cost does not depend on keys that an input chooses.
class SparseMap {
 public:
  explicit SparseMap(Arena& arena) : nodes_(arena) {}

  // 0 if the key is absent.
  uint32_t find(uint64_t key) const;

  // The key's value, starting as 0. The reference lasts until the next call.
  uint32_t& operator[](uint64_t key);

 private:
  static constexpr uint32_t kDigitBits = 3;
  static constexpr uint32_t kDigitMask = (1U << kDigitBits) - 1;

  struct Node {
    uint32_t slots[kDigitMask + 1];  // a child's index, or in a leaf a value
  };

  bool spans(uint64_t key) const { return key >> root_shift_ <= kDigitMask; }

  PagedVec<Node> nodes_;  // the root is first
  uint32_t root_shift_ = 0;
};

}  // namespace spvet
