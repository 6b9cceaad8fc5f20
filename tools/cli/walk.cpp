#include "tools/cli/walk.h"

#include <algorithm>
#include <mutex>
#include <system_error>

#include "tools/cli/archive_checker.h"
#include "tools/cli/huge_pages.h"
#include "tools/cli/module_checker.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

// What a thread may keep after a large module.
constexpr size_t kKeptBytes = size_t{16} << 20;

class Worker {
 public:
  Worker(const Validate& command, const Config& config, const Walk::Render& render,
         const Executor& executor, const platform::Memory& memory, spvet_cache* cache,
         ArchiveShelf& archives)
      : command_(command),
        config_(config),
        render_(render),
        executor_(executor),
        engine_(executor, cache, memory),
        checker_(engine_, command.max_errors),
        archives_(archives),
        archive_checker_(archives, config, engine_, command.max_errors),
        buffer_{memory} {}

  std::vector<Rendered> run(const Task& task) {
    results_.clear();
    results_.reserve(task.inputs.size());
    if (task.is_archive) {
      check_part(task);
    } else {
      for (const Input& input : task.inputs) check_file(input);
    }
    for (const input::EntryPlace* place : task.archive_pipelines)
      add(archive_checker_.check_pipeline(*place));
    engine_.trim(kKeptBytes);
    if (buffer_.capacity > kKeptBytes) buffer_ = {buffer_.memory};
    return std::move(results_);
  }

 private:
  void add(Report report) { results_.push_back(render_(std::move(report))); }
  void fail(const std::string& path, std::string reason) {
    add({.file = path, .verdict = Verdict::failed, .reason = std::move(reason)});
  }

  void check_file(const Input& input) {
    if (!input.error.empty()) return fail(input.path, input.error);
    try {
      check_content(
          input, platform::File(input.path).read_all(buffer_, command_.max_file_size, executor_));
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
      if (command_.link && input.facts.kind == platform::FileKind::other) {
        return fail(input.path, "--link takes a module from a pipe only beside other modules");
      }
      return add(checker_.check_file(input.path, content,
                                     config_.settings_for(input.path, scratch_), audience));
    }
    // It came through a pipe or under another name, and so went whole to this shard.
    ArchiveParts parts(input, input::source_in_memory(content),
                       has_archive_name(input.path) ? command_.shard : Shard{}, archives_);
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
        add(part.shelved != nullptr && part.shelved->keeps_modules
                ? archive_checker_.keep_module(*part.shelved, entry, settings)
                : checker_.check_entry(path, entry, settings, part.device));
      } catch (const std::bad_alloc&) {
        fail(path, "out of memory on " + printable(path) + "#" + entry.name);
      }
    }
    if (part.remark) add(*part.remark);
  }

  const Validate& command_;
  const Config& config_;
  const Walk::Render& render_;
  const Executor& executor_;
  Engine engine_;
  ModuleChecker checker_;
  ArchiveShelf& archives_;
  ArchiveChecker archive_checker_;
  platform::Buffer buffer_;
  Settings scratch_;
  std::vector<Rendered> results_;
};

}  // namespace

Walk::Walk(const Validate& command)
    : command_(command),
      config_(command.config, command),
      threads_(command.jobs),
      inputs_(find_inputs(command, config_.pipelines(), threads_, pipelines_)),
      archives_(command, config_, inputs_),
      schedule_(inputs_, command, archives_) {
  refuse_overlaps(command, inputs_);
  spare_pipelines();
  if (!config_.profile_files().empty()) spare_profiles(command, config_.profile_files());
}

void Walk::run(spvet_cache* cache, const Render& render, const Deliver& deliver) {
  const Executor executor = schedule_.may_have_large_module() ? threads_.executor() : Executor{};
  const platform::Memory memory =
      schedule_.repays_huge_pages() ? huge_page_memory() : platform::Memory{};
  threads_.expect(total_weight());
  std::mutex scheduling;
  std::mutex delivering;
  const auto take = [&] {
    const std::lock_guard lock(scheduling);
    return schedule_.next();
  };
  bool goes_on = true;
  const auto work = [&](size_t /*index*/) {
    Worker worker(command_, config_, render, executor, memory, cache, archives_);
    while (const std::optional<Task> task = take()) {
      std::vector<Rendered> results = worker.run(*task);
      const std::lock_guard lock(delivering);
      goes_on = deliver(*task, std::move(results));
      if (!goes_on) break;
    }
  };
  threads_.for_each(schedule_.has_work_to_share() ? threads_.count() : 1, work);
  if (const size_t tasks = goes_on ? schedule_.add_archive_pipelines() : 0; tasks != 0)
    threads_.for_each(std::min<size_t>(tasks, threads_.count()), work);
}

}  // namespace spvet::cli
