// A device's value for each key, which remember their digest until one of them changes.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "engine/device/keys.h"

namespace spvet::device {

using Digest = std::array<uint64_t, 2>;

// A copy starts empty. Threads may share one: they would all store the same words.
class DigestMemo {
 public:
  DigestMemo() = default;
  DigestMemo(const DigestMemo& /*other*/) noexcept {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it reads nothing
  DigestMemo& operator=(const DigestMemo& /*other*/) noexcept {
    store({});
    return *this;
  }
  ~DigestMemo() = default;

  // It is known if neither word is 0.
  Digest load() const { return {words_[0].load(kAnyOrder), words_[1].load(kAnyOrder)}; }
  void store(const Digest& digest) const {
    words_[0].store(digest[0], kAnyOrder);
    words_[1].store(digest[1], kAnyOrder);
  }

 private:
  static constexpr std::memory_order kAnyOrder = std::memory_order_relaxed;

  mutable std::atomic<uint64_t> words_[2] = {};
};

class Values {
 public:
  const int64_t* begin() const { return cells_; }
  const int64_t* end() const { return cells_ + kKeyCount; }
  int64_t operator[](uint32_t key) const { return cells_[key]; }
  int64_t& operator[](uint32_t key) {
    memo_.store({});
    return cells_[key];
  }

  Digest digest(Digest (*hash)(std::span<const std::byte>)) const {
    Digest known = memo_.load();
    if (known[0] != 0 && known[1] != 0) return known;
    known = hash(std::as_bytes(std::span(cells_)));
    memo_.store(known);
    return known;
  }

 private:
  int64_t cells_[kKeyCount] = {};
  DigestMemo memo_;
};

}  // namespace spvet::device
