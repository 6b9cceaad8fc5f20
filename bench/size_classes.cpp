// Times a folder's modules in process, by size.
#include <fmt/core.h>

#include <bit>

#include "bench/families.h"
#include "bench/measure.h"

namespace spvet::bench {
namespace {

constexpr double kMemoryBudgetPerByte = 4;

struct SizeClass {
  const char* name;
  size_t from_bytes;
  size_t below_bytes;
};

constexpr SizeClass kSizeClasses[] = {
    {"under_4KB", 0, 4096}, {"4_to_64KB", 4096, 65536}, {"over_64KB", 65536, SIZE_MAX}};

// For the plot: a ratio for each doubling of the size.
void count_ratios(benchmark::State& state, std::span<const Workload> modules,
                  const Seconds& seconds) {
  struct Totals {
    double ours = 0;
    double reference = 0;
  };
  std::map<size_t, Totals> by_size;
  for (size_t index = 0; index < seconds.reference.size(); ++index) {
    Totals& totals = by_size[std::bit_floor(modules[index].bytes().size())];
    totals.ours += seconds.ours[index];
    totals.reference += seconds.reference[index];
  }
  for (const auto& [bytes, totals] : by_size) {
    state.counters[fmt::format("ratio_from_{}", bytes)] = totals.reference / totals.ours;
  }
}

}  // namespace

void add_size_classes(const Folder& folder, const Reference* reference) {
  for (const SizeClass& size_class : kSizeClasses) {
    std::vector<Workload> modules;
    for (const Workload& module : folder.modules) {
      const size_t size = module.bytes().size();
      if (size >= size_class.from_bytes && size < size_class.below_bytes) modules.push_back(module);
    }
    if (modules.empty()) continue;
    add_benchmark(fmt::format("folder/{}", size_class.name),
                  [modules = std::move(modules), reference](benchmark::State& state) {
                    count_ratios(state, modules, measure_speed(state, modules, reference));
                    measure_hash(state, modules);
                    measure_stages(state, modules);
                    state.SetLabel(measure_memory(state, modules, kMemoryBudgetPerByte).name);
                  });
  }
}

}  // namespace spvet::bench
