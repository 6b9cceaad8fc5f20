// A cache as a blob of its keys.
#include <cstring>

#include "library/core/blob.h"
#include "library/core/cache.h"

namespace spvet::api {
namespace {

constexpr BlobFormat kCacheBlob{{'S', 'P', 'V', 'E', 'T', 'V', 'C', '\n'}, 1, sizeof(Key)};
static_assert(sizeof(Key) == 32);

// `size` holds a frame at least.
spvet_status write_keys(const KeySet& keys, void* blob, size_t& size) {
  const size_t room = (size - BlobFormat::kFrameSize) / sizeof(Key);
  size_t count = 0;
  spvet_status status = SPVET_OK;
  for (const KeySet::Bucket& bucket : keys.buckets()) {
    for (const KeySet::Slot& slot : bucket) {
      Key key;
      if (!slot.read(key)) continue;
      if (count == room) {
        status = SPVET_INCOMPLETE;
      } else {
        std::memcpy(BlobFormat::items_of(blob) + count++ * sizeof key, &key, sizeof key);
      }
    }
  }
  kCacheBlob.seal(blob, count);
  size = kCacheBlob.size_for(count);
  return status;
}

}  // namespace
}  // namespace spvet::api

using namespace spvet::api;

spvet_status spvet_cache_export(const spvet_cache* cache, void* data, size_t* size) {
  if (cache == nullptr || size == nullptr) return SPVET_ERROR_ARGUMENT;
  if (data == nullptr) {
    *size = kCacheBlob.size_for(cache->entries);
    return SPVET_OK;
  }
  if (*size >= BlobFormat::kFrameSize) return write_keys(cache->keys, data, *size);
  *size = 0;
  return SPVET_INCOMPLETE;
}

spvet_status spvet_cache_import(spvet_cache* cache, const void* data, size_t size) {
  if (cache == nullptr) return SPVET_ERROR_ARGUMENT;
  std::span<const std::byte> keys;
  if (const spvet_status status = kCacheBlob.open(data, size, keys); status != SPVET_OK)
    return status;
  for (size_t offset = 0; offset < keys.size(); offset += sizeof(Key)) {
    Key key;
    std::memcpy(&key, &keys[offset], sizeof key);
    if (cache->keys.insert_old(key) == KeySet::Insertion::added) ++cache->entries;
  }
  return SPVET_OK;
}
