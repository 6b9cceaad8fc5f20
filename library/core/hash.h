// XXH3-128, and the fingerprint of the rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace spvet::api {

// In xxHash's canonical byte order.
using Hash = std::array<uint8_t, 16>;

Hash hash_bytes(const void* data, size_t size);

// The build computes it from the sources and the grammar.
extern const Hash kFingerprint;

}  // namespace spvet::api
