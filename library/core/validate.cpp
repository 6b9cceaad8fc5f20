// Gives a module's verdict, from the cache or the core.
#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/base/compiler.h"
#include "library/core/cache.h"
#include "library/core/option_identity.h"
#include "library/core/specialization.h"
#include "library/core/validator.h"

namespace spvet::api {
namespace {

using Bytes = std::span<const std::byte>;

constexpr size_t kShortestDigest = 16;

static_assert(raw(Outcome::valid) == SPVET_VALID && raw(Outcome::invalid) == SPVET_INVALID &&
              raw(Outcome::out_of_memory) == SPVET_OUT_OF_MEMORY &&
              raw(Outcome::over_budget) == SPVET_OVER_BUDGET);

struct Request {
  Bytes code;
  const spvet_specialization* values = nullptr;  // if there are any; the validator holds them then
  bool summarizes = false;
};

Bytes bytes_at(const void* data, size_t size) {
  return {static_cast<const std::byte*>(data), data == nullptr ? 0 : size};
}

SPVET_NOINLINE Outcome run_with_own_options(spvet_validator& self, const Request& request) {
  Options options = self.options;
  options.summarizes |= request.summarizes;
  if (request.values != nullptr) {
    options.specialization = held_values(self, *request.values);
    if (options.work_budget != 0) options.work_budget -= options.specialization.size();
  }
  return self.core.validate(request.code, options);
}

spvet_result run_core(spvet_validator& self, const Request& request) {
  // What earlier modules left in a fixed buffer may be why memory runs out, so this one then gets a
  // second try in the empty buffer.
  for (bool is_warm_buffer = self.memory.can_rewind();; is_warm_buffer = false) {
    const Outcome outcome = request.values == nullptr && !request.summarizes
                                ? self.core.validate(request.code, self.options)
                                : run_with_own_options(self, request);
    self.diagnostics = self.core.diagnostics();
    if (outcome != Outcome::out_of_memory) return static_cast<spvet_result>(outcome);
    spvet_validator_trim(&self, 0);
    if (!is_warm_buffer ||
        (request.values != nullptr && hold_values(self, *request.values) != SPVET_VALID)) {
      return SPVET_OUT_OF_MEMORY;
    }
  }
}

// A hit would give no summary.
bool may_use_cache(const spvet_validator& self) {
  return self.cache != nullptr && !self.options.summarizes;
}

// The digest is masked and not hashed again, so that a cryptographic one keeps its strength.
// `kind` keeps the keys of different digests apart.
Key make_key(const spvet_validator& self, const Request& request, Bytes digest, uint64_t kind) {
  Key key{};
  std::memcpy(key.data(), digest.data(), std::min(digest.size(), sizeof key));
  const auto mask = std::bit_cast<std::array<uint64_t, 2>>(
      request.values == nullptr
          ? self.options_hash
          : add_values(self.options_hash, held_values(self, *request.values)));
  return {key[0] ^ mask[0], key[1] ^ mask[1], key[2] ^ mask[0] ^ request.code.size(),
          key[3] ^ mask[1] ^ kind};
}

spvet_result run_cached(spvet_validator& self, const Request& request, const Key& key) {
  if (self.cache->has_passed(key)) {
    self.hit_cache = true;
    return SPVET_VALID;
  }
  const spvet_result result = run_core(self, request);
  if (result == SPVET_VALID && self.diagnostics.empty()) self.cache->add_passed(key);
  return result;
}

SPVET_NOINLINE spvet_result run_hashed(spvet_validator& self, const Request& request) {
  const uint64_t budget = self.options.work_budget;
  // Hashing is work too.
  if (budget != 0 && request.code.size() / sizeof(uint32_t) > budget)
    return run_core(self, request);
  const Hash hash = hash_bytes(request.code.data(), request.code.size());
  return run_cached(self, request, make_key(self, request, std::as_bytes(std::span(hash)), 0));
}

// SPVET_VALID if the call may go on.
spvet_result begin_call(spvet_validator& self, const spvet_specialization* given,
                        Request& request) {
  self.forget_results();
  self.hit_cache = false;
  if (given == nullptr || given->entry_count == 0) return SPVET_VALID;
  const uint64_t budget = self.options.work_budget;
  if (budget != 0 && given->entry_count >= budget) return SPVET_OVER_BUDGET;
  request.values = given;
  return hold_values(self, *given);
}

}  // namespace
}  // namespace spvet::api

using namespace spvet::api;

spvet_result spvet_validate(spvet_validator* validator, const void* code, size_t size) {
  return spvet_validate_specialized(validator, code, size, nullptr);
}

spvet_result spvet_validate_specialized(spvet_validator* validator, const void* code, size_t size,
                                        const spvet_specialization* values) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  Request request{bytes_at(code, size)};
  if (const spvet_result result = begin_call(*validator, values, request); result != SPVET_VALID)
    return result;
  return may_use_cache(*validator) ? run_hashed(*validator, request)
                                   : run_core(*validator, request);
}

spvet_result spvet_validate_with_digest(spvet_validator* validator, const void* code, size_t size,
                                        const void* digest, size_t digest_size) {
  return spvet_validate_specialized_with_digest(validator, code, size, nullptr, digest,
                                                digest_size);
}

spvet_result spvet_validate_specialized_with_digest(spvet_validator* validator, const void* code,
                                                    size_t size, const spvet_specialization* values,
                                                    const void* digest, size_t digest_size) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  Request request{bytes_at(code, size)};
  if (const spvet_result result = begin_call(*validator, values, request); result != SPVET_VALID)
    return result;
  const Bytes known = bytes_at(digest, digest_size);
  if (!may_use_cache(*validator) || known.size() < kShortestDigest) {
    return run_core(*validator, request);
  }
  return run_cached(*validator, request, make_key(*validator, request, known, known.size()));
}

spvet_result spvet_summarize(spvet_validator* validator, const void* code, size_t size,
                             const spvet_specialization* values) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  Request request{.code = bytes_at(code, size), .summarizes = true};
  spvet_result result = begin_call(*validator, values, request);
  if (result == SPVET_VALID) result = run_core(*validator, request);
  if (result == SPVET_VALID || result == SPVET_INVALID)
    validator->summary = validator->core.summary();
  return result;
}

int spvet_validator_hit_cache(const spvet_validator* validator) {
  return validator != nullptr && validator->hit_cache ? 1 : 0;
}
