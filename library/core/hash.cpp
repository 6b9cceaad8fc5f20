#include "library/core/hash.h"

#include <bit>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace spvet::api {

Hash hash_bytes(const void* data, size_t size) {
  XXH128_canonical_t canonical;
  XXH128_canonicalFromHash(&canonical, XXH3_128bits(data, size));
  return std::bit_cast<Hash>(canonical);
}

}  // namespace spvet::api
