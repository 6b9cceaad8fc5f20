// Times spvet_check_pipeline on each line of a pipeline file, for bench/report/summaries.py. It
// prints a line for each: microseconds and findings, or "-" if a module has no summary.
#include <fmt/core.h>

#include <deque>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>

#include "bench/percentile.h"
#include "bench/stopwatch.h"
#include "library/core/internal/engine.h"
#include "tools/input/pipeline_lines.h"
#include "tools/input/profile_reader.h"

namespace spvet::bench {
namespace {

constexpr int kPasses = 7;

std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return {std::istreambuf_iterator<char>(file), {}};
}

class Summaries {
 public:
  // Null if it is invalid.
  const spvet_summary* of(const std::filesystem::path& module) {
    const auto [place, is_new] = by_path_.try_emplace(module, nullptr, spvet_summary_destroy);
    if (is_new) {
      const std::string code = read_file(module);
      spvet_summary* made = nullptr;
      spvet_summarize(validator_.get(), code.data(), code.size(), nullptr);
      spvet_summary_create(validator_.get(), nullptr, &made);
      place->second.reset(made);
    }
    return place->second.get();
  }

 private:
  api::ValidatorHandle validator_ = api::create_validator({});
  std::map<std::filesystem::path, std::unique_ptr<spvet_summary, void (*)(spvet_summary*)>>
      by_path_;
};

// A pipeline as a driver hands it to the library.
class Job {
 public:
  Job(input::PipelineDescription described, const std::filesystem::path& folder,
      Summaries& summaries)
      : described_(std::move(described)) {
    for (const input::StageDescription& stage : described_.stages) {
      if (!stage.constants.empty())
        throw std::runtime_error("a pipeline with constants is not timed");
      stages_.push_back({summaries.of(folder / stage.module), stage.entry.c_str(), stage.bit,
                         stage.flags, stage.subgroup_size});
      is_whole_ &= stages_.back().summary != nullptr;
    }
    uint32_t flags = described_.topology ? SPVET_PIPELINE_HAS_TOPOLOGY : 0;
    if (described_.layout) {
      flags |= SPVET_PIPELINE_HAS_LAYOUT;
      for (const pipeline::Binding& one : described_.layout->bindings)
        bindings_.push_back(
            {one.set, one.binding, raw(one.type), one.count, one.stages, one.flags});
      for (const pipeline::PushRange& range : described_.layout->push_ranges)
        ranges_.push_back({range.stages, range.offset, range.size});
    }
    if (described_.attributes) {
      flags |= SPVET_PIPELINE_HAS_ATTRIBUTES;
      for (const pipeline::Attribute& attribute : *described_.attributes)
        attributes_.push_back({attribute.location, raw(attribute.format)});
    }
    pipeline_ = {.struct_size = sizeof pipeline_,
                 .flags = flags,
                 .topology = raw(described_.topology.value_or(pipeline::Topology{})),
                 .stages = stages_.data(),
                 .stage_count = stages_.size(),
                 .bindings = bindings_.data(),
                 .binding_count = bindings_.size(),
                 .push_ranges = ranges_.data(),
                 .push_range_count = ranges_.size(),
                 .attributes = attributes_.data(),
                 .attribute_count = attributes_.size()};
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  void time_once(spvet_validator& validator) {
    if (!is_whole_) return;
    Stopwatch watch;
    const spvet_result result = spvet_check_pipeline(&validator, &pipeline_);
    tries_.push_back(watch.lap() * 1e6);
    if (result > SPVET_INVALID) throw std::runtime_error(described_.name + " got no verdict");
    findings_ = spvet_diagnostic_count(&validator);
  }

  std::string line() const {
    return is_whole_ ? fmt::format("{} {}", percentile(tries_, 50), findings_) : "-";
  }

 private:
  input::PipelineDescription described_;
  std::vector<spvet_stage> stages_;
  std::vector<spvet_binding> bindings_;
  std::vector<spvet_push_range> ranges_;
  std::vector<spvet_attribute> attributes_;
  spvet_pipeline pipeline_{};
  bool is_whole_ = true;
  std::vector<double> tries_;
  size_t findings_ = 0;
};

void measure(const std::filesystem::path& path, const std::string& profile) {
  const std::string content = read_file(profile);
  const std::shared_ptr<device::Device> device =
      input::ProfileFile(profile, content).device({}, [](auto&&...) { return nullptr; });
  const device::Device* const devices[] = {device.get()};
  const api::ValidatorHandle validator = api::create_validator({.devices = devices});

  Summaries summaries;
  std::deque<Job> jobs;
  std::ifstream file(path, std::ios::binary);
  input::PipelineLines lines(file);
  input::JsonTree tree;
  while (const std::optional<input::PipelineLine> line = lines.next())
    jobs.emplace_back(line->read(tree), path.parent_path(), summaries);
  // A pass visits every pipeline in turn, so that the processor cannot learn one by heart.
  for (int pass = 0; pass < kPasses; ++pass) {
    for (Job& job : jobs) job.time_once(*validator);
  }
  for (const Job& job : jobs) fmt::print("{}\n", job.line());
}

}  // namespace
}  // namespace spvet::bench

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: spvet-bench-summaries PIPELINES PROFILE");
  spvet::bench::measure(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "spvet-bench-summaries: error: %s\n", error.what());
  return 2;
}
