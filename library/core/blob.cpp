#include "library/core/blob.h"

#include <cstring>

#include "library/core/hash.h"

namespace spvet::api {
namespace {

using LittleEndian = std::array<uint8_t, 4>;

constexpr LittleEndian little_endian(size_t number) {
  return {static_cast<uint8_t>(number), static_cast<uint8_t>(number >> 8),
          static_cast<uint8_t>(number >> 16), static_cast<uint8_t>(number >> 24)};
}

// Every version of a format starts with the first two fields.
struct BlobHeader {
  std::array<char, 8> magic;
  LittleEndian version;
  LittleEndian item_count;
  Hash fingerprint;
};

static_assert(sizeof(BlobHeader) == BlobFormat::kHeaderSize &&
              sizeof(BlobHeader) + sizeof(Hash) == BlobFormat::kFrameSize);

}  // namespace

void BlobFormat::seal(void* blob, size_t item_count) const {
  const BlobHeader header{magic, little_endian(version), little_endian(item_count), kFingerprint};
  std::memcpy(blob, &header, sizeof header);
  const size_t item_bytes = item_count * item_size;
  const Hash checksum = hash_bytes(blob, kHeaderSize + item_bytes);
  std::memcpy(items_of(blob) + item_bytes, &checksum, sizeof checksum);
}

spvet_status BlobFormat::open(const void* blob, size_t size,
                              std::span<const std::byte>& items) const {
  if (blob == nullptr && size != 0) return SPVET_ERROR_ARGUMENT;
  if (size < magic.size() || std::memcmp(blob, magic.data(), magic.size()) != 0)
    return SPVET_ERROR_BLOB_FOREIGN;
  if (size < kFrameSize) return SPVET_ERROR_BLOB_DAMAGED;
  BlobHeader header;
  std::memcpy(&header, blob, sizeof header);
  if (header.version != little_endian(version)) return SPVET_ERROR_BLOB_STALE;
  const std::span found(static_cast<const std::byte*>(blob) + kHeaderSize, size - kFrameSize);
  if (found.size() % item_size != 0 || header.item_count != little_endian(found.size() / item_size))
    return SPVET_ERROR_BLOB_DAMAGED;
  const Hash checksum = hash_bytes(blob, size - sizeof(Hash));
  if (std::memcmp(found.data() + found.size(), &checksum, sizeof checksum) != 0)
    return SPVET_ERROR_BLOB_DAMAGED;
  if (header.fingerprint != kFingerprint) return SPVET_ERROR_BLOB_STALE;
  items = found;
  return SPVET_OK;
}

}  // namespace spvet::api
