// From a job to its report: finds the settings and the modules of a pipeline, and checks it.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/cli/config.h"
#include "tools/cli/module_shelf.h"

namespace spvet::cli {

// The overrides that match a pipeline's file or any of its modules apply to it. A stage has only
// those of the file and of its own module, but the pipeline's devices. For any number of threads.
class PipelineSettings {
 public:
  explicit PipelineSettings(const Config& config) : config_(config) {}

  // Equal settings have one address, and last as long as this.
  const Settings& of_pipeline(const PipelineJob& job);
  const Settings& of_stage(const PipelineJob& job, const input::StageDescription& stage,
                           const Settings& of_pipeline);

 private:
  Config::Matches matches_of(const PipelineJob& job,
                             std::span<const input::StageDescription> stages);
  const Settings& settings_of(const Config::Matches& matches,
                              std::optional<const DeviceSet*> devices);

  const Config& config_;
  std::mutex mutex_;
  std::unordered_map<std::string, Config::Matches> matches_;  // by path
  std::map<std::pair<Config::Matches, std::optional<const DeviceSet*>>, Settings> settings_;
};

// For one thread at a time.
class PipelineWorker {
 public:
  PipelineWorker(PipelineSettings& settings, ModuleShelf& shelf, const Executor& executor,
                 uint32_t max_errors)
      : settings_(settings), shelf_(shelf), max_errors_(max_errors), engine_(executor) {}

  Report check(const PipelineJob& job);

 private:
  // Throws BadValue.
  Report check_description(const PipelineJob& job, KeysFound& found);

  PipelineSettings& settings_;
  ModuleShelf& shelf_;
  uint32_t max_errors_;
  Engine engine_;
  ModuleChecker checker_{engine_, 0};
};

}  // namespace spvet::cli
