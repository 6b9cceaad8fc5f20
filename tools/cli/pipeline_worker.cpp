#include "tools/cli/pipeline_worker.h"

#include <fmt/core.h>

#include "tools/cli/link.h"
#include "tools/cli/pipeline_checker.h"
#include "tools/cli/printable.h"

namespace spvet::cli {

const Settings& PipelineSettings::of_pipeline(const PipelineJob& job) {
  if (!config_.has_overrides()) return config_.usual();
  const std::lock_guard lock(mutex_);
  return settings_of(matches_of(job, job.description.stages), {});
}

const Settings& PipelineSettings::of_stage(const PipelineJob& job,
                                           const input::StageDescription& stage,
                                           const Settings& of_pipeline) {
  if (!config_.has_overrides()) return config_.usual();
  const std::lock_guard lock(mutex_);
  return settings_of(matches_of(job, {&stage, 1}), of_pipeline.devices);
}

Config::Matches PipelineSettings::matches_of(const PipelineJob& job,
                                             std::span<const input::StageDescription> stages) {
  Config::Matches all;
  const auto add = [&](const std::string& path) {
    const auto [known, is_new] = matches_.try_emplace(path);
    if (is_new) known->second = config_.matches_of(path);
    all.insert(known->second.begin(), known->second.end());
  };
  if (job.line != 0) add(job.file);
  for (const input::StageDescription& stage : stages) add(stage.module);
  return all;
}

const Settings& PipelineSettings::settings_of(const Config::Matches& matches,
                                              std::optional<const DeviceSet*> devices) {
  const auto [known, is_new] = settings_.try_emplace({matches, devices});
  if (is_new) {
    known->second = config_.settings_of(matches);
    if (devices) known->second.devices = *devices;
  }
  return known->second;
}

Report PipelineWorker::check(const PipelineJob& job) {
  const auto place = [&] { return fmt::format("{}:{}", job.file, job.line); };
  Report report{.verdict = Verdict::failed, .reason = job.error};
  KeysFound found;
  try {
    if (job.error.empty()) report = check_description(job, found);
  } catch (const BadValue& problem) {
    report.reason = problem.what();
  } catch (const std::bad_alloc&) {
    report.reason = "out of memory";
  }
  report.file = job.file;
  report.line = job.line;
  report.pipeline = job.error.empty() ? job.description.name : place();
  report.keys_found = std::move(found);
  if (report.verdict == Verdict::failed && job.error.empty() && job.line != 0) {
    report.reason.insert(
        0, printable(place() + ": the pipeline " + input::in_quotes(report.pipeline) + ": "));
  }
  return report;
}

Report PipelineWorker::check_description(const PipelineJob& job, KeysFound& found) {
  const Settings& settings = settings_.of_pipeline(job);
  std::vector<std::shared_ptr<const KeptModule>> modules;
  input::PipelineDescription linked;
  for (const input::StageDescription& stage : job.description.stages) {
    const std::shared_ptr<const KeptModule> module =
        shelf_.module_of(stage, settings_.of_stage(job, stage, settings), checker_, found);
    if (job.line == 0)
      std::ranges::move(linked_stages(stage, module->summary()), std::back_inserter(linked.stages));
    modules.resize(job.line == 0 ? linked.stages.size() : modules.size() + 1, module);
  }
  return check_pipeline(job.line == 0 ? linked : job.description, modules, settings, engine_,
                        max_errors_);
}

}  // namespace spvet::cli
