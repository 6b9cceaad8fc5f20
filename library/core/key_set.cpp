#include "library/core/key_set.h"

#include <bit>

#include "library/core/hash.h"

namespace spvet::api {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr uint32_t kLongAgo = 1U << 30;
// Two threads may pick the same slot; the loser looks again.
constexpr int kAttempts = 4;

}  // namespace

bool KeySet::Slot::read(Key& key) const {
  const uint32_t before = version_.load(std::memory_order_acquire);
  if (before == 0 || before % 2 != 0) return false;
  for (size_t word = 0; word < key.size(); ++word) {
    key[word] = words_[word].load(std::memory_order_acquire);
  }
  return version_.load(kRelaxed) == before;
}

bool KeySet::Slot::holds(const Key& key) const {
  Key found;
  return words_[0].load(kRelaxed) == key[0] && read(found) && found == key;
}

bool KeySet::Slot::write(uint32_t seen, const Key& key, uint32_t now) {
  if (!version_.compare_exchange_strong(seen, seen + 1, std::memory_order_acquire)) return false;
  for (size_t word = 0; word < key.size(); ++word) {
    words_[word].store(key[word], std::memory_order_release);
  }
  last_use_.store(now, kRelaxed);
  version_.store(seen + 2 != 0 ? seen + 2 : 2, std::memory_order_release);
  return true;
}

std::array<KeySet::Bucket*, 2> KeySet::buckets_of(const Key& key) const {
  const auto mixed = std::bit_cast<std::array<uint64_t, 2>>(hash_bytes(&key, sizeof key));
  return {&buckets_[mixed[0] % buckets_.size()], &buckets_[mixed[1] % buckets_.size()]};
}

bool KeySet::contains(const Key& key) {
  for (Bucket* bucket : buckets_of(key)) {
    for (Slot& slot : *bucket) {
      if (!slot.holds(key)) continue;
      slot.last_use_.store(clock_.load(kRelaxed), kRelaxed);
      return true;
    }
  }
  return false;
}

KeySet::Insertion KeySet::place(const Key& key, bool is_new) {
  const std::array<Bucket*, 2> homes = buckets_of(key);
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Slot* best = nullptr;
    uint32_t best_version = 0;
    int64_t best_score = INT64_MIN;
    const uint32_t now = clock_.load(kRelaxed);
    // Buckets fill from the front, so the first free slot in this order is in the emptier one.
    for (size_t position = 0; position < 2 * std::tuple_size_v<Bucket>; ++position) {
      Slot& slot = (*homes[position % 2])[position / 2];
      const uint32_t version = slot.version_.load(std::memory_order_acquire);
      if (slot.holds(key)) return Insertion::none;
      const int64_t age = static_cast<int32_t>(now - slot.last_use_.load(kRelaxed));
      const int64_t score = version == 0 ? INT64_MAX : age;
      if (version % 2 != 0 || score <= best_score) continue;
      best = &slot;
      best_version = version;
      best_score = score;
    }
    if (best == nullptr || (best_version != 0 && !is_new)) break;
    if (best->write(best_version, key, is_new ? clock_.fetch_add(1, kRelaxed) : now - kLongAgo)) {
      return best_version == 0 ? Insertion::added : Insertion::replaced;
    }
  }
  return Insertion::none;
}

}  // namespace spvet::api
