// The main command: the walk gives its reports to the printer.
#include <cstdio>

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

}  // namespace

int run(const Validate& command) {
  const Clock::time_point start = Clock::now();
  Walk walk(command);
  std::optional<api::CacheFile> cache;
  if (!command.cache.empty()) cache.emplace(command.cache, most_modules(walk.inputs()));
  Printer printer(command, walk.inputs(), walk.total_weight(), start,
                  walk.config().usual().source_root);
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
  const int status = printer.finish();
  if (cache) save(*cache);
  return status;
}

}  // namespace spvet::cli
