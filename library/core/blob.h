// The frame of what users store: a header, items of one size, and the XXH3-128 of both.
#pragma once

#include <spvet/spvet.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace spvet::api {

struct BlobFormat {
  static constexpr size_t kHeaderSize = 32;
  static constexpr size_t kFrameSize = 48;

  std::array<char, 8> magic;
  uint32_t version;
  size_t item_size;

  size_t size_for(size_t item_count) const { return kFrameSize + item_count * item_size; }
  static std::byte* items_of(void* blob) { return static_cast<std::byte*>(blob) + kHeaderSize; }

  // Writes the frame around items that are in place.
  void seal(void* blob, size_t item_count) const;
  // Sets `items` if the blob is whole, and from these rules.
  spvet_status open(const void* blob, size_t size, std::span<const std::byte>& items) const;
};

}  // namespace spvet::api
