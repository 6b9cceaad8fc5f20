#include "tools/cli/walk.h"

#include <algorithm>
#include <mutex>
#include <system_error>

#include "tools/cli/archive_checker.h"
#include "tools/cli/huge_pages.h"
#include "tools/cli/module_checker.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/input/embedded.h"
#include "tools/input/foreign_formats.h"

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
        checker_(engine_, errors_to_describe(command)),
        archives_(archives),
        archive_checker_(archives, config, engine_, errors_to_describe(command)),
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
      if (command_.embedded && check_embedded(input, content)) return;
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

  // False if the file is to be checked as it stands.
  bool check_embedded(const Input& input, std::string_view content) {
    const std::vector<std::string_view> modules = input::find_embedded_modules(content);
    const bool is_for_driver = has_module_name(input.path);
    const bool is_binary = !content.empty() && input::is_binary(content);
    if (modules.empty()) {
      const bool is_text = input::looks_like_text(content);
      if (is_for_driver || (!input.is_guess && (is_binary || is_text))) return false;
      add({.file = input.path,
           .verdict = Verdict::empty,
           .reason = input.is_guess ? "" : "there is no SPIR-V in " + printable(input.path)});
      return true;
    }
    // A driver gets the whole file, with whatever follows the module.
    if (modules[0].size() == content.size() || (is_for_driver && is_binary && modules.size() == 1))
      return false;
    const Settings& settings = config_.settings_for(input.path, scratch_);
    for (const std::string_view module : modules) {
      Report report = checker_.check_file(input.path, module, settings, input::Audience::driver);
      report.entry = "@" + std::to_string(module.data() - content.data());
      add(std::move(report));
    }
    return true;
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
    : config_(command.config, command),
      completed_(command.config.empty() ? std::nullopt : std::optional(config_.completed(command))),
      command_(completed_ ? *completed_ : command),
      threads_(command.jobs),
      inputs_(find_inputs(command_, config_.pipelines(), threads_, pipelines_)),
      archives_(command_, config_, inputs_),
      schedule_(inputs_, command_, archives_) {
  const bool names_files =
      command_.report_file != command.report_file || command_.baseline != command.baseline;
  if (names_files) refuse_overlaps(Command(command_), std::vector<std::string>());
  refuse_overlaps(command_, inputs_);
  spare_pipelines();
  if (!config_.profile_files().empty()) spare_profiles(command_, config_.profile_files());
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
