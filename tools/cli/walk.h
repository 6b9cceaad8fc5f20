// Checks every module that a command names: threads take tasks from the schedule.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "spvet/spvet.h"
#include "tools/cli/config.h"
#include "tools/cli/pipeline_queue.h"
#include "tools/cli/schedule.h"

namespace spvet::cli {

struct Rendered {
  Report report;  // without its findings
  std::string output;
  std::string answer;  // for standard output, in any format
};

// A baseline must see every error, and applies the limit to those that are left.
inline uint32_t errors_to_describe(const Validate& command) {
  return command.has_baseline() ? 0 : command.max_errors;
}

class Walk {
 public:
  // Any thread calls this, right after it has checked a module.
  using Render = std::function<Rendered(Report report)>;
  // One thread at a time calls this, in any order of the tasks. Returns whether to go on.
  using Deliver = std::function<bool(const Task& task, std::vector<Rendered> results)>;

  // Reads the configuration and the devices, and finds the inputs. Throws if it cannot.
  explicit Walk(const Validate& command);

  // As the configuration completes it.
  const Validate& command() const { return command_; }
  const Config& config() const { return config_; }
  const std::vector<Input>& inputs() const { return inputs_; }
  uint64_t total_weight() const { return schedule_.total_weight() + weight_of(pipelines_); }
  const PipelineInputs& pipelines() const { return pipelines_; }

  // Once only. The cache may be null.
  void run(spvet_cache* cache, const Render& render, const Deliver& deliver);
  // After that. Their tasks' turns start at that group.
  void run_pipelines(size_t first_group, const Render& render, const Deliver& deliver);

 private:
  void spare_pipelines() const;

  const Config config_;
  const std::optional<Validate> completed_;  // only with a configuration
  const Validate& command_;
  Threads threads_;
  PipelineInputs pipelines_;
  const std::vector<Input> inputs_;
  ArchiveShelf archives_;
  Schedule schedule_;
};

}  // namespace spvet::cli
