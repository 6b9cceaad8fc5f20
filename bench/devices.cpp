// Times the program with a device against its plain run, on the modules that pass both.
#include <filesystem>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/staging.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

void compare_with_plain(benchmark::State& state, Staging& staging, const std::string& spvet,
                        const std::string& device) {
  const Command plain = staging.command({spvet});
  const Command on_device{spvet, "--device", device, staging.path()};
  staging.keep_valid(on_device);
  BestTime without;
  BestTime with;
  while (state.KeepRunning()) {
    without.time([&] { run(plain); });
    with.time([&] { run(on_device); });
  }
  staging.describe(state);
  state.counters.insert({{"ms", with.seconds * 1e3},
                         {"plain_ms", without.seconds * 1e3},
                         {"device_cost", with.seconds / without.seconds}});
}

std::string last_name(const std::string& spelling) {
  return (std::filesystem::path(spelling) / "").parent_path().filename();
}

}  // namespace

void add_devices(const Folder& folder, const Programs& programs,
                 const std::vector<std::string>& devices) {
  const std::vector<const Workload*> group = largest_group(folder);
  if (programs.spvet.empty()) return;
  for (const std::string& device : devices) {
    add_benchmark("device/" + last_name(device),
                  [&programs, &device, group](benchmark::State& state) {
                    Staging staging(group);
                    compare_with_plain(state, staging, programs.spvet, device);
                  });
  }
}

}  // namespace spvet::bench
