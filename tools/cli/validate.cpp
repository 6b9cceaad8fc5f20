// The main command: the walk gives its reports to the printer.
#include <cstdio>
#include <filesystem>

#include "library/core/internal/cache_file.h"
#include "tools/cli/commands.h"
#include "tools/cli/printable.h"
#include "tools/cli/printer.h"
#include "tools/cli/walk.h"

namespace spvet::cli {
namespace {

constexpr size_t kSmallestEntryBytes = 200;

size_t most_modules(const std::vector<Input>& inputs) {
  size_t count = inputs.size();
  for (const Input& input : inputs) {
    if (!has_module_name(input.path)) count += input.facts.size / kSmallestEntryBytes;
  }
  return count;
}

// The verdicts stand whether or not they can be kept.
void save(api::CacheFile& cache) {
  try {
    cache.save();
  } catch (const std::runtime_error& error) {
    std::fputs(("spvet: warning: " + printable(error.what()) + "\n").c_str(), stderr);
  }
}

// A fresh checkout lacks the folder for its reports. If this fails, the write says why.
void make_folder_of(const std::string& path) {
  if (path.empty()) return;
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
}

void conclude(const Baseline& baseline, const Validate& command, int status, Printer& printer) {
  const bool records = !command.new_baseline.empty();
  if (records && status == kCannotRun)
    throw std::runtime_error("no baseline is written, since it would leave out modules");
  const Baseline::Remarks remarks =
      records ? baseline.write() : baseline.compare(!printer.has_stopped());
  for (const std::string& warning : remarks.warnings) printer.warn(warning);
  printer.note(remarks.note);
  printer.flush();
}

}  // namespace

int run(const Validate& given) {
  const Clock::time_point start = Clock::now();
  Walk walk(given);
  const Validate& command = walk.command();
  std::optional<Baseline> baseline;
  if (command.has_baseline()) baseline.emplace(command);
  make_folder_of(command.report_file);
  make_folder_of(command.new_baseline);
  std::optional<api::CacheFile> cache;
  if (!command.cache.empty()) cache.emplace(command.cache, most_modules(walk.inputs()));
  Printer printer(command, walk.inputs(), walk.total_weight(), start,
                  walk.config().usual().source_root);
  if (baseline) printer.sift_with(*baseline);
  if (walk.total_weight() == 0 && walk.inputs().empty() && !command.excluded.empty() &&
      command.shard.count == 1)
    printer.note("every input is excluded");
  for (const LinkedFolder& folder : walk.pipelines().folders) {
    printer.note(
        "--link made " + counted(folder.pipelines, "pipeline") + " in " + printable(folder.path) +
        (folder.left_over == 0
             ? ""
             : ", and left " + counted(folder.left_over, "module") + " to be checked alone"));
  }
  const Walk::Render render = [&](Report report) { return printer.render(std::move(report)); };
  const Walk::Deliver deliver = [&](const Task& task, std::vector<Rendered> results) {
    printer.deliver(task, std::move(results));
    return !printer.has_stopped();
  };
  walk.run(cache ? cache->get() : nullptr, render, deliver);
  if (!printer.has_stopped()) walk.run_pipelines(printer.next_group(), render, deliver);
  const int status = printer.finish(walk.config());
  if (cache) save(*cache);
  if (baseline) conclude(*baseline, command, status, printer);
  return status;
}

}  // namespace spvet::cli
