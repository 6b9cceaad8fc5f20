#include "bench/measure.h"

#include <openssl/evp.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <stdexcept>

#include "bench/percentile.h"
#include "bench/stopwatch.h"
#include "passes/framework/validator.h"

namespace spvet::bench {
namespace {

// The reference gets a pass after every few of ours, until it has used up its time.
constexpr int kPassesPerReferencePass = 5;
constexpr double kReferenceSecondsPerModule = 0.3;

constexpr std::array kStageNames{"decode", "module_scope", "functions", "module_checks", "merge"};
static_assert(kStageNames.size() == static_cast<size_t>(Stage::merge) + 1);

std::vector<double> in_seconds(std::span<const BestTime> times) {
  std::vector<double> seconds;
  for (const BestTime& time : times) seconds.push_back(time.seconds);
  return seconds;
}

double sum(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// Each pass visits every module once, so that none is warm from the call before.
void validate_each(Validator& validator, std::span<const Workload> workloads,
                   std::span<BestTime> times) {
  for (size_t index = 0; index < workloads.size(); ++index) {
    const Workload& workload = workloads[index];
    times[index].time_on_this_thread(
        [&] { validator.validate(workload.bytes(), workload.options); });
  }
}

Seconds race(benchmark::State& state, std::span<const Workload> workloads,
             const Reference* reference) {
  std::vector<std::function<bool()>> calls;
  if (reference != nullptr) {
    for (const Workload& workload : workloads) calls.push_back(reference->prepare(workload));
  }
  Validator validator;
  std::vector<BestTime> ours(workloads.size());
  std::vector<BestTime> theirs(calls.size());
  double time_left = kReferenceSecondsPerModule * static_cast<double>(calls.size());
  for (int pass = 1; state.KeepRunning(); ++pass) {
    validate_each(validator, workloads, ours);
    if (pass % kPassesPerReferencePass != 0 || time_left <= 0) continue;
    state.PauseTiming();
    Stopwatch watch;
    for (size_t index = 0; index < calls.size(); ++index)
      theirs[index].time_on_this_thread(calls[index]);
    time_left -= watch.lap();
    state.ResumeTiming();
  }
  return {in_seconds(ours), in_seconds(theirs)};
}

// The most that a fresh validator holds at once.
size_t peak_bytes(const Workload& workload) {
  struct Meter {
    size_t held = 0;
    size_t peak = 0;
  } meter;
  struct alignas(std::max_align_t) Header {
    size_t size;
  };
  const Allocator allocator{&meter,
                            [](void* user, size_t size) -> void* {
                              auto& self = *static_cast<Meter*>(user);
                              auto* header =
                                  static_cast<Header*>(std::malloc(sizeof(Header) + size));
                              if (header == nullptr) return nullptr;
                              header->size = size;
                              self.peak = std::max(self.peak, self.held += size);
                              return header + 1;
                            },
                            [](void* user, void* memory) {
                              Header* header = static_cast<Header*>(memory) - 1;
                              static_cast<Meter*>(user)->held -= header->size;
                              std::free(header);
                            }};
  Validator(allocator).validate(workload.bytes(), workload.options);
  return meter.peak;
}

}  // namespace

void add_benchmark(const std::string& name, std::function<void(benchmark::State&)> run,
                   int passes) {
  const auto guarded = [run = std::move(run)](benchmark::State& state) {
    try {
      run(state);
    } catch (const std::exception& error) {
      state.SkipWithError(error.what());
    }
  };
  benchmark::RegisterBenchmark(name.c_str(), guarded)
      ->Iterations(passes)
      ->Unit(benchmark::kMillisecond);
}

bool is_valid(const Workload& workload) {
  return Validator().validate(workload.bytes(), workload.options) == Outcome::valid;
}

Seconds measure_speed(benchmark::State& state, std::span<const Workload> workloads,
                      const Reference* reference) {
  double bytes = 0;
  double instructions = 0;
  for (const Workload& workload : workloads) {
    const std::vector<uint32_t>& words = workload.words;
    bytes += static_cast<double>(workload.bytes().size());
    for (size_t word = kHeaderWords; word < words.size(); word += words[word] >> 16) ++instructions;
  }
  Seconds seconds = race(state, workloads, reference);
  const double ours = sum(seconds.ours);
  state.counters.insert({{"modules", static_cast<double>(workloads.size())},
                         {"bytes", bytes},
                         {"instructions", instructions},
                         {"ms", ours * 1e3},
                         {"MB_per_s", bytes / 1e6 / ours},
                         {"ns_per_instruction", ours * 1e9 / instructions},
                         {"median_us", percentile(seconds.ours, 50) * 1e6},
                         {"p99_us", percentile(seconds.ours, 99) * 1e6}});
  if (reference != nullptr) {
    const double theirs = sum(seconds.reference);
    state.counters.insert({{"reference_ms", theirs * 1e3}, {"ratio", theirs / ours}});
  }
  return seconds;
}

void measure_hash(benchmark::State& state, std::span<const Workload> workloads) {
  // Fetched once, or each call would look it up by name.
  const std::unique_ptr<EVP_MD, void (*)(EVP_MD*)> sha256(EVP_MD_fetch(nullptr, "SHA256", nullptr),
                                                          EVP_MD_free);
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  Validator validator;
  std::vector<BestTime> ours(workloads.size());
  std::vector<BestTime> hashes(workloads.size());
  for (int pass = 0; pass < kPasses / 2; ++pass) {
    validate_each(validator, workloads, ours);
    for (size_t index = 0; index < workloads.size(); ++index) {
      const std::span<const std::byte> bytes = workloads[index].bytes();
      hashes[index].time_on_this_thread([&] {
        if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, sha256.get(), nullptr) ==
            0)
          throw std::runtime_error("OpenSSL has no SHA-256");
      });
    }
  }
  const double seconds = sum(in_seconds(hashes));
  state.counters["sha256_MB_per_s"] = state.counters["bytes"] / 1e6 / seconds;
  state.counters["hash_cost"] = sum(in_seconds(ours)) / seconds;
}

// In passes of its own, since reading the clock at each stage slows a small module down.
void measure_stages(benchmark::State& state, std::span<const Workload> workloads) {
  using StageTimes = std::array<BestTime, kStageNames.size()>;
  struct Recorder {
    Stopwatch watch;
    StageTimes* times = nullptr;
  } recorder;
  Validator validator;
  validator.observe({&recorder, [](void* user, Stage stage) {
                       auto& self = *static_cast<Recorder*>(user);
                       (*self.times)[static_cast<size_t>(stage)].offer(self.watch.lap());
                     }});
  std::vector<StageTimes> best(workloads.size());
  for (int pass = 0; pass < kPasses / 2; ++pass) {
    for (size_t index = 0; index < workloads.size(); ++index) {
      recorder = {.times = &best[index]};
      validator.validate(workloads[index].bytes(), workloads[index].options);
    }
  }
  std::array<double, kStageNames.size()> totals{};
  for (const StageTimes& times : best) {
    for (size_t stage = 0; stage < totals.size(); ++stage) totals[stage] += times[stage].seconds;
  }
  for (size_t stage = 0; stage < totals.size(); ++stage) {
    state.counters[std::string(kStageNames[stage]) + "_share"] = totals[stage] / sum(totals);
  }
}

const Workload& measure_memory(benchmark::State& state, std::span<const Workload> workloads,
                               double budget_per_byte) {
  constexpr double kMegabyte = 1 << 20;
  const Workload* worst = workloads.data();
  double peak = 0;
  double peak_per_byte = 0;
  double budget_used = 0;
  for (const Workload& workload : workloads) {
    const auto size = static_cast<double>(workload.bytes().size());
    const auto held = static_cast<double>(peak_bytes(workload));
    const double used = held / (kMegabyte + budget_per_byte * size);
    if (used > budget_used) worst = &workload;
    budget_used = std::max(budget_used, used);
    peak = std::max(peak, held);
    peak_per_byte = std::max(peak_per_byte, (held - kMegabyte) / size);
  }
  state.counters.insert({{"peak_bytes", peak},
                         {"peak_per_byte_past_1MB", peak_per_byte},
                         {"memory_budget_used", budget_used}});
  return *worst;
}

}  // namespace spvet::bench
