#include "library/core/cache.h"

#include <memory>
#include <new>

#include "library/core/sized.h"

using spvet::api::Key;
using spvet::api::KeySet;
using spvet::api::Memory;

bool spvet_cache::has_passed(const Key& key) {
  const bool found = keys.contains(key);
  ++(found ? hits : misses);
  return found;
}

void spvet_cache::add_passed(const Key& key) {
  const KeySet::Insertion insertion = keys.insert(key);
  if (insertion == KeySet::Insertion::none) return;
  ++insertions;
  ++(insertion == KeySet::Insertion::added ? entries : evictions);
}

spvet_status spvet_cache_create(size_t size, const spvet_host* host, spvet_cache** cache) {
  if (cache == nullptr) return SPVET_ERROR_ARGUMENT;
  *cache = nullptr;
  Memory memory;
  if (const spvet_status status = memory.choose(host); status != SPVET_OK) return status;

  // So that the cache fits a buffer of `size` bytes, wherever that starts.
  constexpr size_t kOverhead = sizeof(spvet_cache) + Memory::kAlignment;
  if (size < kOverhead + sizeof(KeySet::Bucket)) return SPVET_ERROR_ARGUMENT;
  const size_t count = (size - kOverhead) / sizeof(KeySet::Bucket);
  void* place = memory.allocate(sizeof(spvet_cache) + count * sizeof(KeySet::Bucket));
  if (place == nullptr) return SPVET_ERROR_NO_MEMORY;
  auto* buckets = reinterpret_cast<KeySet::Bucket*>(static_cast<spvet_cache*>(place) + 1);
  std::uninitialized_value_construct_n(buckets, count);
  *cache = new (place) spvet_cache(memory, {buckets, count});
  return SPVET_OK;
}

void spvet_cache_destroy(spvet_cache* cache) {
  if (cache != nullptr) Memory(cache->memory).release(cache);
}

spvet_status spvet_cache_get_stats(const spvet_cache* cache, spvet_cache_stats* stats) {
  if (cache == nullptr) return SPVET_ERROR_ARGUMENT;
  return spvet::api::write_sized(
      {.capacity = cache->keys.buckets().size() * std::tuple_size_v<KeySet::Bucket>,
       .entries = cache->entries,
       .hits = cache->hits,
       .misses = cache->misses,
       .insertions = cache->insertions,
       .evictions = cache->evictions},
      stats);
}
