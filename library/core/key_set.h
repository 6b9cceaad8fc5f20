// A bounded set of 256-bit keys, on which no thread ever waits for another.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>

namespace spvet::api {

using Key = std::array<uint64_t, 4>;

// A key lives in one of two buckets. A slot that another thread is writing is passed over, so a
// race can cost a miss but never gives a false hit.
class KeySet {
 public:
  class Slot {
   public:
    // False if it is empty or being written.
    bool read(Key& key) const;

   private:
    friend class KeySet;

    bool holds(const Key& key) const;
    // Fails if another thread has written since `version_` was `seen`.
    bool write(uint32_t seen, const Key& key, uint32_t now);

    std::atomic<uint32_t> version_;  // 0 while empty, odd during a write
    std::atomic<uint32_t> last_use_;
    std::atomic<uint64_t> words_[4];
  };

  using Bucket = std::array<Slot, 8>;

  enum class Insertion : uint8_t { none, added, replaced };

  explicit KeySet(std::span<Bucket> empty_buckets) : buckets_(empty_buckets) {}

  // Counts as a use of the key.
  bool contains(const Key& key);
  // If both buckets are full, replaces their least recently used key.
  Insertion insert(const Key& key) { return place(key, true); }
  // Takes only a free slot, and the key counts as long unused.
  Insertion insert_old(const Key& key) { return place(key, false); }

  std::span<const Bucket> buckets() const { return buckets_; }

 private:
  std::array<Bucket*, 2> buckets_of(const Key& key) const;
  Insertion place(const Key& key, bool is_new);

  std::span<Bucket> buckets_;
  std::atomic<uint32_t> clock_ = 1;  // ticks at each insertion, and may wrap
};

}  // namespace spvet::api
