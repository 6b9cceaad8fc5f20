// What is behind a spvet_validator.
#pragma once

#include <spvet/spvet.h>

#include <optional>
#include <span>

#include "library/core/hash.h"
#include "library/core/memory.h"
#include "passes/framework/validator.h"

namespace spvet::api {
struct Explanations;
}

struct spvet_validator {
  spvet_validator(const spvet::api::Memory& its_memory, const spvet::Executor& executor)
      : memory(its_memory), core(memory.for_core(), executor) {}

  void forget_results() {
    diagnostics = {};
    findings = {};
    summary = {};
    explanations.reset();
  }

  spvet::api::Memory memory;
  spvet::Validator core;

  spvet::Options options;
  std::span<spvet::LevelOverride> level_storage;
  std::span<std::byte> call_storage;  // for a call's values or pipeline; it is working memory
  spvet_cache* cache = nullptr;
  // Both are kept up to date only while there is a cache.
  spvet::api::Hash settings_hash{};
  spvet::api::Hash options_hash{};

  // Of the last module or pipeline.
  std::span<const spvet::Diagnostic> diagnostics;
  std::span<const spvet::pipeline::Finding> findings;
  spvet::pipeline::Summary summary;                             // only from spvet_summarize
  std::optional<const spvet::api::Explanations*> explanations;  // made on request
  bool hit_cache = false;
};

namespace spvet::api {

// spvet_validator_set_options, for options that are known to be sound.
spvet_status adopt_options(spvet_validator& validator, const Options& options);
// Takes only the devices and the values, of which the validator keeps no copy.
void borrow_options(spvet_validator& validator, const Options& options);

// Makes `call_storage` at least so large, or returns false. It may trim the validator.
bool make_room_for_call(spvet_validator& validator, size_t bytes);

}  // namespace spvet::api
