// Times modules in process, and reports the figures as Google Benchmark counters.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bench/reference.h"
#include "bench/workload.h"

namespace spvet::bench {

inline constexpr int kPasses = 20;

// Registers a benchmark of that many iterations. What it throws becomes its error.
void add_benchmark(const std::string& name, std::function<void(benchmark::State&)> run,
                   int passes = kPasses);

bool is_valid(const Workload& workload);

// Each module's best time.
struct Seconds {
  std::vector<double> ours;
  std::vector<double> reference;  // empty without one
};

// Times both validators in turn. The modules must be valid, and `reference` may be null.
Seconds measure_speed(benchmark::State& state, std::span<const Workload> workloads,
                      const Reference* reference);

// Times validation and SHA-256 in turn. It follows `measure_speed`.
void measure_hash(benchmark::State& state, std::span<const Workload> workloads);

// Sets a counter `STAGE_share` for each stage.
void measure_stages(benchmark::State& state, std::span<const Workload> workloads);

// The budget is 1 MB plus `budget_per_byte` times the module. Returns who uses most of theirs.
const Workload& measure_memory(benchmark::State& state, std::span<const Workload> workloads,
                               double budget_per_byte);

}  // namespace spvet::bench
