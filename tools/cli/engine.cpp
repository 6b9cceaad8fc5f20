#include "tools/cli/engine.h"

#include <mimalloc.h>

#include <algorithm>
#include <new>

#include "tools/input/rules.h"

namespace spvet::cli {
namespace {

constexpr spvet_allocator kMimalloc{
    .allocate = [](void* /*user*/, size_t size, size_t /*alignment*/,
                   unsigned /*scope*/) { return mi_malloc(size); },
    .release = [](void* /*user*/, void* memory) { mi_free(memory); }};

}  // namespace

Engine::Engine(const Executor& executor, spvet_cache* cache) {
  const spvet_executor threads{executor.user, executor.run, executor.concurrency};
  const spvet_host host{.struct_size = sizeof host,
                        .allocator = &kMimalloc,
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
