#include "engine/base/sparse_map.h"

namespace spvet {

uint32_t SparseMap::find(uint64_t key) const {
  if (nodes_.empty() || !spans(key)) return 0;
  uint32_t node = 0;
  for (uint32_t shift = root_shift_; shift != 0; shift -= kDigitBits) {
    node = nodes_[node].slots[key >> shift & kDigitMask];
    if (node == 0) return 0;
  }
  return nodes_[node].slots[key & kDigitMask];
}

uint32_t& SparseMap::operator[](uint64_t key) {
  if (nodes_.empty()) nodes_.push({});
  while (!spans(key)) {
    nodes_.push(nodes_[0]);
    nodes_[0] = {{nodes_.size() - 1}};
    root_shift_ += kDigitBits;
  }
  uint32_t node = 0;
  for (uint32_t shift = root_shift_; shift != 0; shift -= kDigitBits) {
    const uint64_t digit = key >> shift & kDigitMask;
    if (nodes_[node].slots[digit] == 0) {
      nodes_.push({});
      nodes_[node].slots[digit] = nodes_.size() - 1;
    }
    node = nodes_[node].slots[digit];
  }
  return nodes_[node].slots[key & kDigitMask];
}

}  // namespace spvet
