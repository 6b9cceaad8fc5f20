// Times a set of modules, and reports the figures as Google Benchmark counters.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <span>
#include <vector>

#include "bench/reference.h"
#include "engine/options.h"

namespace spvet::bench {

using Words = std::vector<uint32_t>;

// The modules must be valid. `reference` may be null.
void measure(benchmark::State& state, std::span<const Words> modules, const Options& options,
             const Reference* reference);

bool is_valid(const Words& module, const Options& options);

}  // namespace spvet::bench
