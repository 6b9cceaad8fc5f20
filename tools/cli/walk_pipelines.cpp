// The walk's part for the pipelines that are written down or linked.
#include <algorithm>
#include <mutex>
#include <set>

#include "tools/cli/overlaps.h"
#include "tools/cli/pipeline_queue.h"
#include "tools/cli/pipeline_worker.h"
#include "tools/cli/walk.h"

namespace spvet::cli {
namespace {

template <class Take>
void for_each_job(const PipelineBatch& batch, Take take) {
  for (const PipelineJob& job : batch.jobs) take(job);
  input::JsonTree tree;
  for (const input::PipelineLine& line : batch.lines)
    take(job_of_line(batch.file->path, line, tree));
}

}  // namespace

// The modules in a file of pipelines are known only once it is read. That is soon enough, unless
// the report is added to a file that has something to lose.
void Walk::spare_pipelines() const {
  if (pipelines_.jobs.empty() && pipelines_.files.empty()) return;
  PipelineInputs ahead{.jobs = pipelines_.jobs};
  if (platform::examine_standard_output().size != 0) {
    std::ranges::copy_if(pipelines_.files, std::back_inserter(ahead.files), [](const Input& file) {
      return file.facts.kind == platform::FileKind::regular;
    });
  }
  std::vector<Input> read = pipelines_.files;
  std::set<std::string> known;
  PipelineQueue queue(ahead, {});
  while (const std::optional<PipelineBatch> batch = queue.next()) {
    for_each_job(*batch, [&](const PipelineJob& job) {
      for (const input::StageDescription& stage : job.description.stages) {
        if (known.insert(stage.module).second)
          read.push_back({.path = stage.module, .facts = platform::examine(stage.module)});
      }
    });
  }
  refuse_overlaps(command_, read);
}

void Walk::run_pipelines(size_t first_group, const Render& render, const Deliver& deliver) {
  if (pipelines_.jobs.empty() && pipelines_.files.empty()) return;
  PipelineQueue queue(pipelines_, command_.shard);
  PipelineSettings settings(config_);
  ModuleShelf shelf(command_);
  const bool shares = has_work_to_share(pipelines_);
  const Executor executor = shares ? threads_.executor() : Executor{};
  std::mutex queueing;
  std::mutex delivering;
  const auto take = [&] {
    const std::lock_guard lock(queueing);
    return queue.next();
  };
  threads_.for_each(shares ? threads_.count() : 1, [&](size_t /*index*/) {
    PipelineWorker worker(settings, shelf, executor, errors_to_describe(command_));
    while (const std::optional<PipelineBatch> batch = take()) {
      std::vector<Rendered> results;
      for_each_job(*batch,
                   [&](const PipelineJob& job) { results.push_back(render(worker.check(job))); });
      if (batch->remark) results.push_back(render(*batch->remark));
      const std::lock_guard lock(delivering);
      const Task task{.turn = {first_group + batch->number}, .weight = batch->weight};
      if (!deliver(task, std::move(results))) break;
    }
  });
}

}  // namespace spvet::cli
