// A set of components in the first 4096 locations, which is far more than any device has.
#pragma once

#include <cstdint>
#include <optional>

namespace spvet {

struct Footprint {
  static constexpr uint32_t kLocations = 4096;
  static constexpr uint32_t kLocationsPerWord = 16;

  // Takes the components in the four-bit `mask`, in `count` locations that are `stride` apart.
  void take(uint64_t location, uint64_t count, uint32_t stride, uint32_t mask);
  void take(const Footprint& other);
  void clear() { size_ = 0; }

  // The first component that was taken twice, as location * 4 + component.
  std::optional<uint32_t> clash;

 private:
  void take_bits(uint32_t word, uint64_t bits);

  uint32_t size_ = 0;  // the words past it are not initialized
  uint64_t words_[kLocations / kLocationsPerWord];
};

}  // namespace spvet
