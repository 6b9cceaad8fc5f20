// The library's validator, as the command line uses it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "library/core/internal/engine.h"
#include "library/platform/memory.h"

namespace spvet::cli {

// For one thread at a time.
class Engine {
 public:
  explicit Engine(const Executor& executor = {}, spvet_cache* cache = nullptr,
                  const platform::Memory& memory = {});
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  // Throws std::bad_alloc. The results last as long as the bytes, until the next call.
  std::span<const Diagnostic> validate(std::string_view bytes, Options options);
  // The same.
  std::span<const pipeline::Finding> check(const pipeline::Pipeline& pipeline, Options options);
  const spvet_validator& validator() const { return *validator_; }
  bool hit_cache() const { return spvet_validator_hit_cache(validator_.get()) != 0; }
  // Not after a hit.
  const Module& module() const { return api::module_of(*validator_); }
  std::span<const device::Need> needs() const { return validator_->core.needs(); }

  void trim(size_t kept_bytes) { spvet_validator_trim(validator_.get(), kept_bytes); }

 private:
  void set_options(Options& options);

  platform::Memory memory_;
  api::ValidatorHandle validator_;
  std::vector<LevelOverride> levels_;
};

}  // namespace spvet::cli
