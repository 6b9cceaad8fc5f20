// Makes, sets up and destroys validators.
#include "library/core/validator.h"

#include <algorithm>
#include <cstring>
#include <new>

#include "library/core/option_identity.h"
#include "library/core/options.h"
#include "library/core/sized.h"

namespace spvet::api {
namespace {

constexpr uint32_t kMostThreads = 256;

spvet_status read_executor(const spvet_executor* given, Executor& executor) {
  if (given == nullptr) return SPVET_OK;
  if (given->run == nullptr) return SPVET_ERROR_ARGUMENT;
  executor = {given->user, std::clamp(given->concurrency, 1U, kMostThreads), given->run};
  return SPVET_OK;
}

bool make_room_for_levels(spvet_validator& self, size_t count) {
  if (count <= self.level_storage.size()) return true;
  // In a fixed buffer, what lasts must lie below the working memory.
  spvet_validator_trim(&self, 0);
  count = std::max(count, 2 * self.level_storage.size());
  void* storage = self.memory.allocate(count * sizeof(LevelOverride));
  if (storage == nullptr) return false;
  self.memory.keep();
  self.memory.release(self.level_storage.data());
  self.level_storage = {static_cast<LevelOverride*>(storage), count};
  return true;
}

// `level_at` gives each of the `level_count` levels, which the validator then holds itself.
template <class LevelAt>
spvet_status store_options(spvet_validator& self, const Options& options, size_t level_count,
                           LevelAt level_at) {
  if (!make_room_for_levels(self, level_count)) return SPVET_ERROR_NO_MEMORY;
  for (size_t index = 0; index < level_count; ++index) self.level_storage[index] = level_at(index);
  self.options = options;
  self.options.levels = self.level_storage.first(level_count);
  spvet_validator_set_cache(&self, self.cache);
  return SPVET_OK;
}

}  // namespace

spvet_status adopt_options(spvet_validator& validator, const Options& options) {
  validator.forget_results();
  return store_options(validator, options, options.levels.size(),
                       [&](size_t index) { return options.levels[index]; });
}

void borrow_options(spvet_validator& validator, const Options& options) {
  validator.options.devices = options.devices;
  validator.options.specialization = options.specialization;
  if (validator.cache == nullptr) return;
  validator.options_hash =
      add_values(add_devices(validator.settings_hash, options.devices), options.specialization);
}

bool make_room_for_call(spvet_validator& validator, size_t bytes) {
  if (bytes <= validator.call_storage.size()) return true;
  void* storage = validator.memory.allocate(bytes);
  // What earlier modules left in a fixed buffer may be in the way.
  if (storage == nullptr && validator.memory.can_rewind()) {
    spvet_validator_trim(&validator, 0);
    storage = validator.memory.allocate(bytes);
  }
  if (storage == nullptr) return false;
  validator.memory.release(validator.call_storage.data());
  validator.call_storage = {static_cast<std::byte*>(storage), bytes};
  return true;
}

}  // namespace spvet::api

using namespace spvet;
using namespace spvet::api;

spvet_status spvet_validator_create(const spvet_options* options, const spvet_host* host,
                                    spvet_validator** validator) {
  if (validator == nullptr) return SPVET_ERROR_ARGUMENT;
  *validator = nullptr;
  Memory memory;
  Executor executor;
  spvet_status status = memory.choose(host);
  if (status == SPVET_OK && host != nullptr) status = read_executor(host->executor, executor);
  if (status != SPVET_OK) return status;

  static_assert(alignof(spvet_validator) <= Memory::kAlignment);
  void* place = memory.allocate(sizeof(spvet_validator));
  if (place == nullptr) return SPVET_ERROR_NO_MEMORY;
  memory.keep();
  auto* made = new (place) spvet_validator(memory, executor);
  status = spvet_validator_set_options(made, options);
  if (status == SPVET_OK) {
    *validator = made;
  } else {
    spvet_validator_destroy(made);
  }
  return status;
}

void spvet_validator_destroy(spvet_validator* validator) {
  if (validator == nullptr) return;
  const Memory memory = validator->memory;
  memory.release(validator->level_storage.data());
  memory.release(validator->call_storage.data());
  validator->~spvet_validator();
  memory.release(validator);
}

spvet_status spvet_validator_set_options(spvet_validator* validator, const spvet_options* options) {
  if (validator == nullptr) return SPVET_ERROR_ARGUMENT;
  validator->forget_results();
  spvet_options given;
  Options read;
  spvet_status status = read_sized(options, given);
  if (status == SPVET_OK) status = read_options(given, read);
  if (status != SPVET_OK) return status;
  return store_options(*validator, read, given.level_count, [&](size_t index) {
    LevelOverride chosen;
    read_level(given.levels[index], chosen);
    return chosen;
  });
}

void spvet_validator_set_cache(spvet_validator* validator, spvet_cache* cache) {
  if (validator == nullptr) return;
  validator->cache = cache;
  if (cache == nullptr) return;
  validator->settings_hash = hash_settings(validator->options);
  borrow_options(*validator, validator->options);
}

void spvet_validator_trim(spvet_validator* validator, size_t keep) {
  if (validator == nullptr) return;
  if (!validator->core.trim(keep - std::min(keep, validator->call_storage.size_bytes()))) return;
  validator->forget_results();
  validator->memory.release(validator->call_storage.data());
  validator->call_storage = {};
  validator->memory.rewind();
}

void spvet_validator_fingerprint(const spvet_validator* validator,
                                 uint8_t fingerprint[SPVET_FINGERPRINT_SIZE]) {
  if (validator == nullptr || fingerprint == nullptr) return;
  std::memcpy(fingerprint, hash_options(validator->options).data(), SPVET_FINGERPRINT_SIZE);
}
