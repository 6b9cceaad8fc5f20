// Benchmarks spvet on a folder of modules and on the generated shapes.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <optional>

#include "bench/families.h"

namespace spvet::bench {
namespace {

class Progress : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& /*runs*/) override { std::fputc('.', stderr); }
  void Finalize() override { std::fputc('\n', stderr); }
};

int run_benchmarks(int argc, char** argv) {
  std::string path;
  std::string library;
  std::string target;
  Programs programs;
  std::vector<std::string> devices;
  bool scalar_block_layout = false;
  bool only_progress = false;
  CLI::App app("Benchmarks spvet. Google Benchmark's --benchmark_… flags apply too.");
  app.add_option("FOLDER", path, "Modules to time, besides the generated shapes")
      ->check(CLI::ExistingDirectory);
  app.add_option("--reference", library, "libSPIRV-Tools-shared, to compare with");
  app.add_option("--spvet", programs.spvet, "The program, to time as a process");
  app.add_option("--spirv-val", programs.spirv_val, "The program to compare that with");
  app.add_option("--target-env", target, "For the folder; by default, chosen for each module");
  app.add_option("--device", devices, "Times the folder on it, against a plain run; may repeat")
      ->allow_extra_args(false)
      ->needs("FOLDER");
  app.add_flag("--scalar-block-layout", scalar_block_layout, "For every module of the folder");
  app.add_flag("--progress", only_progress, "Print a dot per benchmark, and no figures");
  benchmark::Initialize(&argc, argv, [] {
    fmt::print("Run with -h for spvet-bench's own flags. Google Benchmark's are:\n");
    benchmark::PrintDefaultHelp();
  });
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!target.empty() && find_target(target) == nullptr) {
    throw std::runtime_error("unknown target environment " + target);
  }

  std::optional<Reference> loaded;
  const Reference* reference = library.empty() ? nullptr : &loaded.emplace(library);
  if (reference != nullptr) {
    benchmark::AddCustomContext("reference", reference->version());
  } else if (!only_progress) {
    fmt::print(stderr, "No SPIRV-Tools library was given, so there are no ratios.\n");
  }

  Folder folder;
  if (!path.empty()) {
    folder =
        read_folder(path, candidate_options(find_target(target), scalar_block_layout), reference);
    if (folder.modules.empty()) {
      throw std::runtime_error(fmt::format("no module to time in {}. {}", path, folder.summary()));
    }
    benchmark::AddCustomContext("folder", folder.summary());
    add_size_classes(folder, reference);
    add_processes(folder, programs);
    add_text_tools(folder, programs);
    add_devices(folder, programs, devices);
  }
  add_pipeline_files(programs);
  add_generated_process(programs);
  add_shapes(reference);
  add_threads();

  Progress progress;
  if (benchmark::RunSpecifiedBenchmarks(only_progress ? &progress : nullptr) == 0) return 2;
  benchmark::Shutdown();
  return 0;
}

}  // namespace
}  // namespace spvet::bench

int main(int argc, char** argv) {
  try {
    return spvet::bench::run_benchmarks(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spvet-bench: error: %s\n", error.what());
    return 2;
  }
}
