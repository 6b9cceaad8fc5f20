// A cheap hash of words, for filters and sort keys whose cost does not depend on collisions.
#pragma once

#include <cstdint>
#include <span>

namespace spvet {

inline constexpr uint32_t kGoldenRatio = 0x9E3779B1U;

constexpr uint32_t mix(uint32_t hash, uint32_t word) { return hash * kGoldenRatio + word; }

constexpr uint32_t hash_of(std::span<const uint32_t> words) {
  uint32_t hash = 0;
  for (const uint32_t word : words) hash = mix(hash, word);
  return hash;
}

}  // namespace spvet
