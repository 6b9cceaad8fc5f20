#include "tools/cli/engine.h"

#include <algorithm>
#include <new>

#include "tools/input/rules.h"

namespace spvet::cli {

Engine::Engine(const Executor& executor, spvet_cache* cache, const platform::Memory& memory)
    : memory_(memory) {
  const spvet_allocator allocator{
      .user = &memory_,
      .allocate =
          [](void* user, size_t size, size_t /*alignment*/, unsigned /*scope*/) {
            return static_cast<platform::Memory*>(user)->allocate(size);
          },
      .release = [](void* user,
                    void* block) { static_cast<platform::Memory*>(user)->release(block); }};
  const spvet_executor threads{executor.user, executor.run, executor.concurrency};
  const spvet_host host{.struct_size = sizeof host,
                        .allocator = &allocator,
                        .executor = executor.run != nullptr ? &threads : nullptr};
  validator_ = api::create_validator({}, &host);
  spvet_validator_set_cache(validator_.get(), cache);
}

void Engine::set_options(Options& options) {
  // The library does not know the rules on input.
  levels_.assign(options.levels.begin(), options.levels.end());
  std::erase_if(levels_, [](const LevelOverride& chosen) {
    return std::count(std::begin(input::kRules), std::end(input::kRules), chosen.rule) != 0;
  });
  options.levels = levels_;
  api::set_options(*validator_, options);
}

std::span<const pipeline::Finding> Engine::check(const pipeline::Pipeline& pipeline,
                                                 Options options) {
  set_options(options);
  return api::check_pipeline(*validator_, pipeline);
}

std::span<const Diagnostic> Engine::validate(std::string_view bytes, Options options) {
  set_options(options);
  if (spvet_validate(validator_.get(), bytes.data(), bytes.size()) == SPVET_OUT_OF_MEMORY)
    throw std::bad_alloc();
  return api::diagnostics_of(*validator_);
}

}  // namespace spvet::cli
