// Benchmarks spvet on a folder of modules and on the generated shapes.
#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <filesystem>
#include <fstream>
#include <optional>

#include "bench/measure.h"
#include "bench/shapes/shapes.h"
#include "engine/grammar/grammar.h"

namespace spvet::bench {
namespace {

constexpr int kOurPasses = 20;
constexpr unsigned kReferenceSeconds = 2;

struct SizeClass {
  const char* name;
  size_t below_bytes;
  std::vector<Words> modules;
};

const Reference* pointer(const std::optional<Reference>& reference) {
  return reference ? &*reference : nullptr;
}

Words read_words(const std::filesystem::path& path) {
  Words words(std::filesystem::file_size(path) / sizeof(uint32_t));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(words.data()),
            static_cast<std::streamsize>(std::span(words).size_bytes()));
  return words;
}

// Only modules that both sides accept are timed, since a rejection may stop early.
std::vector<SizeClass> read_folder(const std::string& folder, const Options& options,
                                   const Reference* reference) {
  std::vector<SizeClass> classes{
      {"under_4KB", 4096}, {"4_to_64KB", 65536}, {"over_64KB", SIZE_MAX}};
  size_t skipped = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file() || entry.path().extension() != ".spv") continue;
    Words module = read_words(entry.path());
    if (!is_valid(module, options) || module[0] != kMagicNumber ||
        (reference != nullptr && !reference->accepts(module))) {
      ++skipped;
      continue;
    }
    auto size_class = classes.begin();
    while (entry.file_size() >= size_class->below_bytes) ++size_class;
    size_class->modules.push_back(std::move(module));
  }
  if (skipped != 0) {
    fmt::print(stderr, "Left out: {} modules that are big-endian, or invalid for {}.\n", skipped,
               options.target.name);
  }
  return classes;
}

void run_shape(benchmark::State& state, const Shape& shape, uint32_t size,
               const Reference* reference) {
  const Options options = shape_options();
  const Words module = generate(shape, size, false);
  if (!is_valid(module, options) || is_valid(generate(shape, size, true), options)) {
    return state.SkipWithError("wrong verdict");
  }
  if (reference != nullptr && !reference->finishes(module, kReferenceSeconds)) {
    state.SetLabel(fmt::format("SPIRV-Tools did not finish in {} s", kReferenceSeconds));
    reference = nullptr;
  }
  if (reference != nullptr && !reference->accepts(module)) {
    return state.SkipWithError("SPIRV-Tools rejects the module");
  }
  measure(state, {&module, 1}, options, reference);
}

template <class Run>
void add(const std::string& name, Run run) {
  benchmark::RegisterBenchmark(name.c_str(), run)
      ->Iterations(kOurPasses)
      ->Unit(benchmark::kMillisecond);
}

int run(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  std::string folder;
  std::string library;
  std::string target = "vulkan1.3";
  Options options;
  CLI::App app("Benchmarks spvet. Google Benchmark's --benchmark_… flags apply too.");
  app.add_option("FOLDER", folder, "Modules to time, besides the generated shapes")
      ->check(CLI::ExistingDirectory);
  app.add_option("--reference", library, "libSPIRV-Tools-shared, to compare with");
  app.add_option("--target-env", target, "For the folder")->capture_default_str();
  app.add_flag("--scalar-block-layout", options.scalar_block_layout, "For the folder");
  CLI11_PARSE(app, argc, argv);
  if (find_target(target) == nullptr)
    throw std::runtime_error("unknown target environment " + target);
  options.target = *find_target(target);

  std::optional<Reference> for_folder;
  std::optional<Reference> for_shapes;
  if (library.empty()) {
    fmt::print(stderr, "No SPIRV-Tools library was given, so there are no ratios.\n");
  } else {
    for_folder.emplace(library, options);
    for_shapes.emplace(library, shape_options());
  }

  std::vector<SizeClass> classes;
  if (!folder.empty()) classes = read_folder(folder, options, pointer(for_folder));
  for (const SizeClass& size_class : classes) {
    if (size_class.modules.empty()) continue;
    add(fmt::format("folder/{}", size_class.name), [&](benchmark::State& state) {
      measure(state, size_class.modules, options, pointer(for_folder));
    });
  }
  for (const Shape& shape : all_shapes()) {
    for (const uint32_t size : {shape.base_size, shape.base_size * 10}) {
      add(fmt::format("shape/{}/{}", shape.name, size), [&, shape, size](benchmark::State& state) {
        run_shape(state, shape, size, pointer(for_shapes));
      });
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}

}  // namespace
}  // namespace spvet::bench

int main(int argc, char** argv) {
  try {
    return spvet::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spvet-bench: error: %s\n", error.what());
    return 2;
  }
}
