// Times the command-line programs from start to exit.
#include <algorithm>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/staging.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

constexpr int kStartsPerPass = 10;
constexpr int kPassesPerReferencePass = 10;

// Both programs with their default number of threads. spirv-val runs once in `period` passes.
void race(benchmark::State& state, const Staging& staging, const Programs& programs, int starts,
          int period) {
  const bool has_reference = !programs.spirv_val.empty();
  BestTime ours;
  BestTime theirs;
  for (int pass = 0; state.KeepRunning(); ++pass) {
    for (int started = 0; started < starts; ++started) {
      ours.time([&] { run(staging.command({programs.spvet})); });
      if (!has_reference || pass % period != 0) continue;
      theirs.time([&] { run(staging.command({programs.spirv_val})); });
    }
  }
  staging.describe(state);
  state.counters.insert(
      {{"ms", ours.seconds * 1e3}, {"peak_rss_bytes", staging.peak_rss_bytes({programs.spvet})}});
  if (!has_reference) return;
  state.counters.insert(
      {{"reference_ms", theirs.seconds * 1e3},
       {"ratio", theirs.seconds / ours.seconds},
       {"reference_peak_rss_bytes", staging.peak_rss_bytes({programs.spirv_val})}});
}

// Two processes that each check the whole folder show what the machine's second core is worth.
void compare_jobs(benchmark::State& state, const Staging& staging, const std::string& spvet) {
  const Command serial = staging.command({spvet, "-j", "1"});
  const Command parallel = staging.command({spvet, "-j", "2"});
  BestTime one;
  BestTime threads;
  BestTime processes;
  while (state.KeepRunning()) {
    one.time([&] { run(serial); });
    threads.time([&] { run(parallel); });
    processes.time([&] { run(serial, 2); });
  }
  staging.describe(state);
  state.counters.insert({{"ms", one.seconds * 1e3},
                         {"two_threads_ms", threads.seconds * 1e3},
                         {"thread_gain", one.seconds / threads.seconds},
                         {"process_gain", 2 * one.seconds / processes.seconds}});
}

}  // namespace

void add_processes(const Folder& folder, const Programs& programs) {
  if (programs.spvet.empty()) return;
  const std::vector<const Workload*> group = largest_group(folder);
  add_benchmark("process/small_shader", [&programs, group](benchmark::State& state) {
    // The smallest of all is often an empty stub.
    std::vector<const Workload*> by_size = group;
    std::stable_sort(by_size.begin(), by_size.end(), [](const auto* left, const auto* right) {
      return left->words.size() < right->words.size();
    });
    race(state, Staging({&by_size[by_size.size() / 4], 1}), programs, kStartsPerPass, 1);
  });
  add_benchmark("process/all_shaders", [&programs, group](benchmark::State& state) {
    race(state, Staging(group), programs, 1, kPassesPerReferencePass);
  });
  add_benchmark("process/jobs", [&programs, group](benchmark::State& state) {
    compare_jobs(state, Staging(group), programs.spvet);
  });
}

}  // namespace spvet::bench
