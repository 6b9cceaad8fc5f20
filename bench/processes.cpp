// Times the command-line programs from start to exit.
#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/staging.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

constexpr int kStartsPerPass = 10;
constexpr int kPassesPerReferencePass = 10;
constexpr uint32_t kManyFunctions = 150'000;
// Enough that starting the program does not count.
constexpr size_t kManyFiles = 10'000;
constexpr size_t kShaderBytes = 65536;

bool is_smaller(const Workload& left, const Workload& right) {
  return left.words.size() < right.words.size();
}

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

// Two processes that each check all of it show what the machine's second core is worth.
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

// The least that any program must do. Returns the bytes that it read.
double only_read(const std::string& path) {
  DIR* folder = opendir(path.c_str());
  if (folder == nullptr) return 0;
  std::vector<char> buffer(kShaderBytes);
  ssize_t total = 0;
  while (const dirent* entry = readdir(folder)) {
    const int file = openat(dirfd(folder), entry->d_name, O_RDONLY);
    total += std::max<ssize_t>(read(file, buffer.data(), buffer.size()), 0);
    close(file);
  }
  closedir(folder);
  return static_cast<double>(total);
}

void compare_reading(benchmark::State& state, std::vector<const Workload*> shaders,
                     const std::string& spvet) {
  for (size_t index = 0; shaders.size() < kManyFiles; ++index) shaders.push_back(shaders[index]);
  const Staging staging(shaders);
  staging.describe(state);
  BestTime ours;
  BestTime reading;
  while (state.KeepRunning()) {
    ours.time([&] { run(staging.command({spvet, "-j", "1"})); });
    reading.time([&] {
      if (only_read(staging.path()) != state.counters["bytes"])
        throw std::runtime_error("cannot read " + staging.path());
    });
  }
  state.counters.insert({{"ms", ours.seconds * 1e3},
                         {"reading_ms", reading.seconds * 1e3},
                         {"reading_cost", ours.seconds / reading.seconds}});
}

}  // namespace

void add_generated_process(const Programs& programs) {
  if (programs.spvet.empty()) return;
  add_benchmark("program/many_functions_threads", [&programs](benchmark::State& state) {
    const Workload module = workload_of("many_functions", kManyFunctions);
    compare_jobs(state, Staging(std::array{&module}), programs.spvet);
  });
}

void add_processes(const Folder& folder, const Programs& programs) {
  if (programs.spvet.empty()) return;
  const std::vector<const Workload*> group = largest_group(folder);
  add_benchmark("process/small_shader", [&programs, group](benchmark::State& state) {
    // The smallest of all is often an empty stub.
    std::vector<const Workload*> by_size = group;
    std::stable_sort(by_size.begin(), by_size.end(),
                     [](const auto* left, const auto* right) { return is_smaller(*left, *right); });
    race(state, Staging({&by_size[by_size.size() / 4], 1}), programs, kStartsPerPass, 1);
  });
  add_benchmark("process/all_shaders", [&programs, group](benchmark::State& state) {
    race(state, Staging(group), programs, 1, kPassesPerReferencePass);
  });
  add_benchmark("process/jobs", [&programs, group](benchmark::State& state) {
    compare_jobs(state, Staging(group), programs.spvet);
  });
  const std::array largest{
      &*std::max_element(folder.modules.begin(), folder.modules.end(), is_smaller)};
  add_benchmark("process/largest_module", [&programs, largest](benchmark::State& state) {
    race(state, Staging(largest), programs, 1, kPassesPerReferencePass / 2);
  });
  add_benchmark("program/largest_module_threads", [&programs, largest](benchmark::State& state) {
    compare_jobs(state, Staging(largest), programs.spvet);
  });
  std::vector<const Workload*> shaders = group;
  std::erase_if(shaders, [](const auto* module) { return module->bytes().size() >= kShaderBytes; });
  if (shaders.empty()) return;
  add_benchmark("program/reading", [&programs, shaders](benchmark::State& state) {
    compare_reading(state, shaders, programs.spvet);
  });
}

}  // namespace spvet::bench
