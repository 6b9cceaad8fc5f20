// The main command: threads take tasks from the schedule and give their reports to the printer.
#include <cstdio>
#include <mutex>
#include <system_error>

#include "library/core/internal/cache_file.h"
#include "tools/cli/commands.h"
#include "tools/cli/config.h"
#include "tools/cli/module_checker.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/cli/printer.h"
#include "tools/cli/schedule.h"

namespace spvet::cli {
namespace {

// What a thread may keep after a large module.
constexpr size_t kKeptBytes = size_t{16} << 20;
constexpr size_t kSmallestEntryBytes = 200;

class Worker {
 public:
  Worker(const Validate& command, const Config& config, const Printer& printer,
         const Executor& executor, spvet_cache* cache)
      : command_(command),
        config_(config),
        printer_(printer),
        engine_(executor, cache),
        checker_(engine_, command.max_errors) {}

  std::vector<Rendered> run(const Task& task) {
    results_.clear();
    if (task.is_archive) {
      check_part(task);
    } else {
      for (const Input& input : task.inputs) check_file(input);
    }
    engine_.trim(kKeptBytes);
    if (buffer_.capacity > kKeptBytes) buffer_ = {};
    return std::move(results_);
  }

 private:
  void add(Report report) { results_.push_back(printer_.render(std::move(report))); }
  void fail(const std::string& path, std::string reason) {
    add({.file = path, .verdict = Verdict::failed, .reason = std::move(reason)});
  }

  void check_file(const Input& input) {
    if (!input.error.empty()) return fail(input.path, input.error);
    try {
      check_content(input, platform::File(input.path).read_all(buffer_, command_.max_file_size));
    } catch (const std::system_error& error) {
      fail(input.path, printable(error.what()));
    } catch (const std::bad_alloc&) {
      fail(input.path, "out of memory on " + printable(input.path));
    }
  }

  void check_content(const Input& input, std::string_view content) {
    const input::Audience audience =
        command_.format == Format::spirv_val ? input::Audience::driver : audience_of(input.path);
    if (audience == input::Audience::driver || !input::is_archive(content)) {
      return add(checker_.check_file(input.path, content,
                                     config_.settings_for(input.path, scratch_), audience));
    }
    // It came through a pipe or under another name, and so went whole to this shard.
    ArchiveParts parts(input, input::source_in_memory(content),
                       has_archive_name(input.path) ? command_.shard : Shard{});
    for (bool is_done = false; !is_done;) {
      const Task part = parts.next();
      check_part(part);
      is_done = part.is_last_part;
    }
  }

  void check_part(const Task& part) {
    const std::string& path = part.inputs[0].path;
    const Settings& settings = config_.settings_for(path, scratch_);
    for (const input::ArchiveEntry& entry : part.entries) {
      try {
        add(checker_.check_entry(path, entry, settings, part.device));
      } catch (const std::bad_alloc&) {
        fail(path, "out of memory on " + printable(path) + "#" + entry.name);
      }
    }
    if (part.remark) add(*part.remark);
  }

  const Validate& command_;
  const Config& config_;
  const Printer& printer_;
  Engine engine_;
  ModuleChecker checker_;
  platform::Buffer buffer_;
  Settings scratch_;
  std::vector<Rendered> results_;
};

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
    std::fprintf(stderr, "spvet: warning: %s\n", printable(error.what()).c_str());
  }
}

}  // namespace

int run(const Validate& command) {
  const Clock::time_point start = Clock::now();
  const Config config(command.config, command);
  Threads threads(command.jobs);
  const std::vector<Input> inputs = find_inputs(command, threads);
  refuse_overlaps(command, inputs);
  Schedule schedule(inputs, command);
  std::optional<api::CacheFile> cache;
  if (!command.cache.empty()) cache.emplace(command.cache, most_modules(inputs));
  Printer printer(command, inputs, schedule.total_weight(), start);

  const Executor executor = schedule.may_have_large_module() ? threads.executor() : Executor{};
  std::mutex scheduling;
  std::mutex printing;
  const auto take = [&] {
    const std::lock_guard lock(scheduling);
    return schedule.next();
  };
  threads.for_each(schedule.has_work_to_share() ? threads.count() : 1, [&](size_t /*index*/) {
    Worker worker(command, config, printer, executor, cache ? cache->get() : nullptr);
    while (const std::optional<Task> task = take()) {
      std::vector<Rendered> results = worker.run(*task);
      const std::lock_guard lock(printing);
      printer.deliver(*task, std::move(results));
      if (printer.has_stopped()) break;
    }
  });
  const int status = printer.finish();
  if (cache) save(*cache);
  return status;
}

}  // namespace spvet::cli
