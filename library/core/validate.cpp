// Gives a module's verdict, from the cache or the core.
#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/base/compiler.h"
#include "library/core/cache.h"
#include "library/core/validator.h"

namespace spvet::api {
namespace {

using Bytes = std::span<const std::byte>;

constexpr size_t kShortestDigest = 16;

static_assert(raw(Outcome::valid) == SPVET_VALID && raw(Outcome::invalid) == SPVET_INVALID &&
              raw(Outcome::out_of_memory) == SPVET_OUT_OF_MEMORY &&
              raw(Outcome::over_budget) == SPVET_OVER_BUDGET);

Bytes bytes_at(const void* data, size_t size) {
  return {static_cast<const std::byte*>(data), data == nullptr ? 0 : size};
}

spvet_result run_core(spvet_validator& self, Bytes code) {
  bool is_warm_buffer = self.memory.can_rewind();
  Outcome outcome{};
  // The core frees all it has when memory runs out. What earlier modules left in a fixed buffer
  // may have been the cause, so this one gets a second try in the empty buffer.
  while ((outcome = self.core.validate(code, self.options)) == Outcome::out_of_memory) {
    self.memory.rewind();
    if (!is_warm_buffer) break;
    is_warm_buffer = false;
  }
  self.diagnostics = self.core.diagnostics();
  self.hit_cache = false;
  return static_cast<spvet_result>(outcome);
}

// The digest is masked and not hashed again, so that a cryptographic one keeps its strength.
// `kind` keeps the keys of different digests apart.
Key make_key(const spvet_validator& self, size_t code_size, Bytes digest, uint64_t kind) {
  Key key{};
  std::memcpy(key.data(), digest.data(), std::min(digest.size(), sizeof key));
  const auto mask = std::bit_cast<std::array<uint64_t, 2>>(self.options_hash);
  return {key[0] ^ mask[0], key[1] ^ mask[1], key[2] ^ mask[0] ^ code_size,
          key[3] ^ mask[1] ^ kind};
}

spvet_result run_cached(spvet_validator& self, Bytes code, const Key& key) {
  if (self.cache->has_passed(key)) {
    self.diagnostics = {};
    self.hit_cache = true;
    return SPVET_VALID;
  }
  const spvet_result result = run_core(self, code);
  if (result == SPVET_VALID && self.diagnostics.empty()) self.cache->add_passed(key);
  return result;
}

SPVET_NOINLINE spvet_result run_hashed(spvet_validator& self, Bytes code) {
  const uint64_t budget = self.options.work_budget;
  // Hashing is work too.
  if (budget != 0 && code.size() / sizeof(uint32_t) > budget) return run_core(self, code);
  const Hash hash = hash_bytes(code.data(), code.size());
  return run_cached(self, code, make_key(self, code.size(), std::as_bytes(std::span(hash)), 0));
}

}  // namespace
}  // namespace spvet::api

using namespace spvet::api;

spvet_result spvet_validate(spvet_validator* validator, const void* code, size_t size) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  const Bytes module = bytes_at(code, size);
  return validator->cache == nullptr ? run_core(*validator, module)
                                     : run_hashed(*validator, module);
}

spvet_result spvet_validate_with_digest(spvet_validator* validator, const void* code, size_t size,
                                        const void* digest, size_t digest_size) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  const Bytes module = bytes_at(code, size);
  const Bytes known = bytes_at(digest, digest_size);
  if (validator->cache == nullptr || known.size() < kShortestDigest) {
    return run_core(*validator, module);
  }
  return run_cached(*validator, module, make_key(*validator, module.size(), known, known.size()));
}

int spvet_validator_hit_cache(const spvet_validator* validator) {
  return validator != nullptr && validator->hit_cache ? 1 : 0;
}
