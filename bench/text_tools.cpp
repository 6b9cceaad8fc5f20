// Times the stand-ins for spirv-dis and spirv-as against the originals, from start to exit.
#include <algorithm>
#include <array>
#include <filesystem>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/staging.h"
#include "bench/stopwatch.h"

namespace spvet::bench {
namespace {

namespace fs = std::filesystem;

void race_by_name(benchmark::State& state, const Programs& programs, const Workload* module,
                  const std::string& tool) {
  const Staging staging(std::array{module});
  const fs::path folder = fs::path(staging.path()).parent_path();
  fs::create_symlink(fs::absolute(programs.spvet), folder / tool);
  std::string input = staging.path();
  if (tool == "spirv-as") {
    input = folder / "text";
    run({programs.spvet, "dis", staging.path(), "-o", input});
  }
  const bool has_reference = !programs.spirv_val.empty();
  const std::string original = fs::path(programs.spirv_val).replace_filename(tool);
  BestTime ours;
  BestTime theirs;
  while (state.KeepRunning()) {
    ours.time([&] { run({folder / tool, input, "-o", folder / "ours"}); });
    if (has_reference) theirs.time([&] { run({original, input, "-o", folder / "theirs"}); });
  }
  staging.describe(state);
  state.counters["ms"] = ours.seconds * 1e3;
  if (!has_reference) return;
  state.counters.insert(
      {{"reference_ms", theirs.seconds * 1e3}, {"ratio", theirs.seconds / ours.seconds}});
}

}  // namespace

void add_text_tools(const Folder& folder, const Programs& programs) {
  if (programs.spvet.empty()) return;
  std::vector<const Workload*> by_size;
  by_size.reserve(folder.modules.size());
  for (const Workload& module : folder.modules) by_size.push_back(&module);
  std::ranges::stable_sort(by_size, {}, [](const Workload* one) { return one->words.size(); });
  for (const std::string tool : {"spirv-dis", "spirv-as"}) {
    const auto add = [&](const char* size, const Workload* module) {
      add_benchmark("text/" + tool + size, [&programs, module, tool](benchmark::State& state) {
        race_by_name(state, programs, module, tool);
      });
    };
    add("_median_module", by_size[by_size.size() / 2]);
    add("_largest_module", by_size.back());
  }
}

}  // namespace spvet::bench
