#include "passes/interfaces/footprint.h"

#include <algorithm>
#include <bit>

namespace spvet {

void Footprint::take_bits(uint32_t word, uint64_t bits) {
  while (size_ <= word) words_[size_++] = 0;
  const uint64_t twice = words_[word] & bits;
  if (twice != 0 && !clash) clash = word * 64 + static_cast<uint32_t>(std::countr_zero(twice));
  words_[word] |= bits;
}

void Footprint::take(uint64_t location, uint64_t count, uint32_t stride, uint32_t mask) {
  if (count == 0 || stride == 0 || location >= kLocations) return;
  if (count == 1) {
    take_bits(static_cast<uint32_t>(location / kLocationsPerWord),
              uint64_t{mask} << location % kLocationsPerWord * 4);
    return;
  }
  uint64_t pattern = 0;
  for (uint32_t step = 0; step < kLocationsPerWord; step += stride)
    pattern |= uint64_t{mask} << step * 4;
  const uint64_t end = std::min<uint64_t>(location + (count - 1) * stride + 1, kLocations);
  while (location < end) {
    const uint64_t skipped = location % kLocationsPerWord;
    const uint64_t span = std::min(kLocationsPerWord - skipped, end - location);
    take_bits(static_cast<uint32_t>(location / kLocationsPerWord),
              (pattern & ~uint64_t{0} >> (64 - span * 4)) << skipped * 4);
    location += (span + stride - 1) / stride * stride;
  }
}

void Footprint::take(const Footprint& other) {
  if (!clash) clash = other.clash;
  for (uint32_t word = 0; word < other.size_; ++word) take_bits(word, other.words_[word]);
}

}  // namespace spvet
