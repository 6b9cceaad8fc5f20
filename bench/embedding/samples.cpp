#include "bench/embedding/samples.h"

#include <fmt/core.h>

#include "bench/percentile.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

constexpr int kPasses = 7;

}  // namespace

Options device_options() {
  Options options;
  options.target = "vulkan1.3";
  options.flags = SPVET_SCALAR_BLOCK_LAYOUT | SPVET_ALLOW_LOCALSIZEID;
  return options;
}

Samples measure(const Modules& modules, const std::function<void(const Words&)>& call) {
  for (const Words& module : modules) call(module);
  std::vector<Samples> tries(modules.size());
  for (int pass = 0; pass < kPasses; ++pass) {
    for (size_t index = 0; index < modules.size(); ++index) {
      Stopwatch watch;
      call(modules[index]);
      tries[index].push_back(watch.lap() * 1e6);
    }
  }
  Samples medians(modules.size());
  for (size_t index = 0; index < modules.size(); ++index)
    medians[index] = percentile(tries[index], 50);
  return medians;
}

void print_heading() {
  fmt::print("| Per module | Median, µs | 99th percentile, µs |\n| --- | ---: | ---: |\n");
}

void print_row(std::string_view name, const Samples& samples) {
  fmt::print("| {} | {:.2f} | {:.2f} |\n", name, percentile(samples, 50), percentile(samples, 99));
}

}  // namespace spvet::bench
