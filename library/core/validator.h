// What is behind a spvet_validator.
#pragma once

#include <spvet/spvet.h>

#include <span>

#include "library/core/hash.h"
#include "library/core/memory.h"
#include "passes/framework/validator.h"

struct spvet_validator {
  spvet_validator(const spvet::api::Memory& its_memory, const spvet::Executor& executor)
      : memory(its_memory), core(memory.for_core(), executor) {}

  spvet::api::Memory memory;
  spvet::Validator core;

  spvet::Options options;
  std::span<spvet::LevelOverride> level_storage;
  std::span<spvet::SpecValue> value_storage;  // for those of a call; it is working memory
  spvet_cache* cache = nullptr;
  // Both are kept up to date only while there is a cache.
  spvet::api::Hash settings_hash{};
  spvet::api::Hash options_hash{};

  // Of the last module.
  std::span<const spvet::Diagnostic> diagnostics;
  bool hit_cache = false;
};

namespace spvet::api {

// spvet_validator_set_options, for options that are known to be sound.
spvet_status adopt_options(spvet_validator& validator, const Options& options);
// Takes only the devices and the values, of which the validator keeps no copy.
void borrow_options(spvet_validator& validator, const Options& options);

}  // namespace spvet::api
