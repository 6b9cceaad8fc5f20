// A cache as bytes: a header, the keys, and the XXH3-128 of both.
#include <cstring>

#include "library/core/cache.h"
#include "library/core/hash.h"

namespace spvet::api {
namespace {

using LittleEndian = std::array<uint8_t, 4>;

constexpr LittleEndian little_endian(size_t number) {
  return {static_cast<uint8_t>(number), static_cast<uint8_t>(number >> 8),
          static_cast<uint8_t>(number >> 16), static_cast<uint8_t>(number >> 24)};
}

// Every version of the format starts with the first two fields.
struct Header {
  std::array<char, 8> magic{'S', 'P', 'V', 'E', 'T', 'V', 'C', '\n'};
  LittleEndian version = little_endian(1);
  LittleEndian key_count{};
  Hash fingerprint = kFingerprint;
};

constexpr size_t kFrameSize = sizeof(Header) + sizeof(Hash);
static_assert(kFrameSize == 48 && sizeof(Key) == 32);

spvet_status check_blob(const uint8_t* blob, size_t size) {
  const Header ours;
  if (size < ours.magic.size() || std::memcmp(blob, &ours.magic, ours.magic.size()) != 0) {
    return SPVET_ERROR_BLOB_FOREIGN;
  }
  if (size < kFrameSize) return SPVET_ERROR_BLOB_DAMAGED;
  Header theirs;
  std::memcpy(&theirs, blob, sizeof theirs);
  if (theirs.version != ours.version) return SPVET_ERROR_BLOB_STALE;
  const size_t key_bytes = size - kFrameSize;
  if (key_bytes % sizeof(Key) != 0 || theirs.key_count != little_endian(key_bytes / sizeof(Key))) {
    return SPVET_ERROR_BLOB_DAMAGED;
  }
  const Hash checksum = hash_bytes(blob, size - sizeof(Hash));
  if (std::memcmp(blob + size - sizeof(Hash), &checksum, sizeof(Hash)) != 0) {
    return SPVET_ERROR_BLOB_DAMAGED;
  }
  return theirs.fingerprint == ours.fingerprint ? SPVET_OK : SPVET_ERROR_BLOB_STALE;
}

// `size` holds a frame at least.
spvet_status write_blob(const KeySet& keys, uint8_t* blob, size_t& size) {
  const size_t room = (size - kFrameSize) / sizeof(Key);
  size_t count = 0;
  spvet_status status = SPVET_OK;
  for (const KeySet::Bucket& bucket : keys.buckets()) {
    for (const KeySet::Slot& slot : bucket) {
      Key key;
      if (!slot.read(key)) continue;
      if (count == room) {
        status = SPVET_INCOMPLETE;
      } else {
        std::memcpy(blob + sizeof(Header) + count++ * sizeof key, &key, sizeof key);
      }
    }
  }
  const Header header{.key_count = little_endian(count)};
  std::memcpy(blob, &header, sizeof header);
  size = kFrameSize + count * sizeof(Key);
  const Hash checksum = hash_bytes(blob, size - sizeof(Hash));
  std::memcpy(blob + size - sizeof(Hash), &checksum, sizeof(Hash));
  return status;
}

}  // namespace
}  // namespace spvet::api

using namespace spvet::api;

spvet_status spvet_cache_export(const spvet_cache* cache, void* data, size_t* size) {
  if (cache == nullptr || size == nullptr) return SPVET_ERROR_ARGUMENT;
  if (data == nullptr) {
    *size = kFrameSize + cache->entries * sizeof(Key);
    return SPVET_OK;
  }
  if (*size >= kFrameSize) return write_blob(cache->keys, static_cast<uint8_t*>(data), *size);
  *size = 0;
  return SPVET_INCOMPLETE;
}

spvet_status spvet_cache_import(spvet_cache* cache, const void* data, size_t size) {
  if (cache == nullptr || (data == nullptr && size != 0)) return SPVET_ERROR_ARGUMENT;
  const auto* blob = static_cast<const uint8_t*>(data);
  if (const spvet_status status = check_blob(blob, size); status != SPVET_OK) return status;
  for (size_t offset = sizeof(Header); offset < size - sizeof(Hash); offset += sizeof(Key)) {
    Key key;
    std::memcpy(&key, blob + offset, sizeof key);
    if (cache->keys.insert_old(key) == KeySet::Insertion::added) ++cache->entries;
  }
  return SPVET_OK;
}
