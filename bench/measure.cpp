#include "bench/measure.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "passes/validator.h"

namespace spvet::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kReferencePasses = 3;

// Each module's best time in nanoseconds, over passes that visit every module in turn.
class BestTimes {
 public:
  explicit BestTimes(std::span<const Words> modules)
      : modules_(modules), best_(modules.size(), std::numeric_limits<double>::infinity()) {}

  template <class Validate>
  void pass(Validate validate) {
    for (size_t index = 0; index < modules_.size(); ++index) {
      const Clock::time_point start = Clock::now();
      benchmark::DoNotOptimize(validate(modules_[index]));
      const std::chrono::duration<double, std::nano> taken = Clock::now() - start;
      best_[index] = std::min(best_[index], taken.count());
    }
  }

  double total() const { return std::accumulate(best_.begin(), best_.end(), 0.0); }

  double percentile(size_t percent) const {
    std::vector<double> sorted = best_;
    std::sort(sorted.begin(), sorted.end());
    return sorted[sorted.size() * percent / 100];
  }

 private:
  std::span<const Words> modules_;
  std::vector<double> best_;
};

// The most that a fresh validator holds at once.
size_t peak_bytes(const Words& module, const Options& options) {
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
  Validator(allocator).validate(std::as_bytes(std::span(module)), options);
  return meter.peak;
}

void count_size_and_memory(benchmark::State& state, std::span<const Words> modules,
                           const Options& options) {
  constexpr double kMegabyte = 1 << 20;
  double bytes = 0;
  double instructions = 0;
  double peak = 0;
  double peak_per_byte = 0;
  for (const Words& module : modules) {
    const auto size = static_cast<double>(std::span(module).size_bytes());
    const auto held = static_cast<double>(peak_bytes(module, options));
    bytes += size;
    peak = std::max(peak, held);
    peak_per_byte = std::max(peak_per_byte, (held - kMegabyte) / size);
    for (size_t word = kHeaderWords; word < module.size(); word += module[word] >> 16)
      ++instructions;
  }
  state.counters.insert({{"modules", static_cast<double>(modules.size())},
                         {"bytes", bytes},
                         {"instructions", instructions},
                         {"peak_bytes", peak},
                         {"peak_per_byte_past_1MB", peak_per_byte}});
}

}  // namespace

bool is_valid(const Words& module, const Options& options) {
  return Validator().validate(std::as_bytes(std::span(module)), options) == Outcome::valid;
}

void measure(benchmark::State& state, std::span<const Words> modules, const Options& options,
             const Reference* reference) {
  Validator validator;
  BestTimes ours(modules);
  while (state.KeepRunning()) {
    ours.pass([&](const Words& module) {
      return validator.validate(std::as_bytes(std::span(module)), options);
    });
  }
  count_size_and_memory(state, modules, options);
  state.counters.insert({{"MB_per_s", state.counters["bytes"] * 1e3 / ours.total()},
                         {"ns_per_instruction", ours.total() / state.counters["instructions"]},
                         {"median_us", ours.percentile(50) / 1e3},
                         {"p99_us", ours.percentile(99) / 1e3}});
  if (reference == nullptr) return;
  BestTimes theirs(modules);
  for (int pass = 0; pass < kReferencePasses; ++pass) {
    theirs.pass([&](const Words& module) { return reference->accepts(module); });
  }
  state.counters["ratio"] = theirs.total() / ours.total();
}

}  // namespace spvet::bench
