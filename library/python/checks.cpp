#include "library/python/checks.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <thread>

#include "library/platform/environment.h"
#include "tools/cli/inputs.h"
#include "tools/cli/link.h"
#include "tools/cli/needs_report.h"
#include "tools/cli/pipeline_worker.h"
#include "tools/cli/printable.h"
#include "tools/cli/reflect_json.h"

namespace spvet::python {
namespace {

// What a thread may keep after a large module.
constexpr size_t kKeptBytes = size_t{16} << 20;

std::string_view content_of(const Source& source, platform::Buffer& buffer) {
  std::string_view content = source.bytes();
  try {
    if (source.is_file) {
      const std::string path = source.name == platform::kStandardStream ? "./-" : source.name;
      content = platform::File(path).read_all(buffer, platform::kLargestFile);
    }
  } catch (const std::system_error& error) {
    throw UnreadableFile(error, source.name);
  }
  if (input::is_archive(content) && cli::audience_of(source.name) == input::Audience::anyone) {
    throw cli::BadValue(cli::printable(source.name) +
                        " is a Fossilize archive, not a module; the program spvet checks those");
  }
  return content;
}

// A thread's memory, which serves one module after another.
struct Workbench {
  cli::Engine engine;
  platform::Buffer buffer;
  cli::Settings scratch;

  cli::Report check(const Source& source, const Choices& choices) {
    return cli::ModuleChecker(engine, choices.command().max_errors)
        .check_file(source.name, content_of(source, buffer),
                    choices.config().settings_for(source.name, scratch),
                    cli::audience_of(source.name));
  }

  void trim() {
    engine.trim(kKeptBytes);
    if (buffer.capacity > kKeptBytes) buffer = {};
  }
};

std::string reflection_of(const cli::Report& report) {
  std::optional<std::string> lines =
      cli::reflection_lines(report.file, pipeline::Summary(report.summary), report.bytes);
  if (!lines)
    throw cli::BadValue(cli::printable(report.file) + ": its interface is too large to describe");
  return std::move(*lines);
}

// A description that is no file has no line or column to point at.
[[noreturn]] void fail_without_place(const std::string& reason) {
  throw cli::BadValue(reason.substr(reason.find(": ") + 2));
}

cli::PipelineJob job_of(std::span<const Source> sources,
                        const std::optional<std::string>& description) {
  std::vector<std::string> names;
  for (const Source& source : sources) names.push_back(source.name);
  if (!description) return cli::link_together(names);
  input::JsonTree tree;
  cli::PipelineJob job = cli::job_of_line("<pipeline>", {1, *description}, tree);
  if (!job.error.empty()) fail_without_place(job.error);
  for (size_t index = 0; index < names.size(); ++index)
    job.description.stages.at(index).module = names[index];
  return job;
}

}  // namespace

Choices::Choices(Request request)
    : request_(std::move(request)), command_(make_command()), config_(request_.config, command_) {}

cli::Validate Choices::make_command() {
  cli::Validate command;
  command.max_errors = request_.max_errors;
  command.options.finds_needs = request_.purpose == Purpose::needs;
  command.options.summarizes = request_.purpose == Purpose::reflection;
  for (const auto& [setting, value] : request_.flags) {
    try {
      setting->apply(command, value);
    } catch (const cli::BadValue& problem) {
      std::string keyword = setting->name;
      std::ranges::replace(keyword, '-', '_');
      throw cli::BadValue(keyword + ": " + problem.what());
    }
    command.choices.push_back({setting, value});
  }
  std::vector<const device::Device*> devices;
  for (const std::shared_ptr<const LoadedDevices>& loaded : request_.devices)
    std::ranges::copy(shelf_.add(loaded->all, loaded->spelling), std::back_inserter(devices));
  command.devices = shelf_.set_of(devices);
  return command;
}

Answer check_module(const Source& source, const Choices& choices) {
  thread_local Workbench bench;
  cli::Report report = bench.check(source, choices);
  bench.trim();
  if (!report.is_checked()) throw cli::BadValue(report.reason);
  Answer answer{.target = report.target, .keys_found = std::move(report.keys_found)};
  if (!report.findings.empty()) answer.report = cli::as_json_line(report);
  const bool is_valid = report.verdict == cli::Verdict::valid;
  const Options& options = choices.command().options;
  if (options.finds_needs)
    answer.lines = cli::needs_as_json_line({report.file, is_valid, std::move(report.needs)});
  if (options.summarizes && is_valid) answer.lines = reflection_of(report);
  return answer;
}

Answer check_pipeline(std::span<const Source> sources,
                      const std::optional<std::string>& description, const Choices& choices) {
  if (sources.empty()) throw cli::BadValue("a pipeline needs at least one stage");
  const cli::PipelineJob job = job_of(sources, description);
  std::deque<platform::Buffer> buffers;
  cli::ModuleShelf shelf(choices.command());
  for (const Source& source : sources)
    shelf.supply(source.name, content_of(source, buffers.emplace_back()));
  cli::PipelineSettings settings(choices.config());
  cli::Report report =
      cli::PipelineWorker(settings, shelf, {}, choices.command().max_errors).check(job);
  if (!report.is_checked() && description) fail_without_place(report.reason);
  if (!report.is_checked()) throw cli::BadValue(report.reason);
  return {.target = report.target,
          .report = cli::as_json_line(report),
          .keys_found = std::move(report.keys_found)};
}

std::vector<Answer> check_batch(std::span<const Source> sources, const Choices& choices,
                                uint32_t jobs) {
  std::vector<Answer> answers(sources.size());
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    for (size_t index = next++; index < sources.size(); index = next++) {
      try {
        answers[index] = check_module(sources[index], choices);
      } catch (...) {
        answers[index].failure = std::current_exception();
      }
    }
  };
  const size_t count =
      std::min<size_t>(jobs != 0 ? jobs : platform::processor_count(), sources.size());
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < count) platform::move_away(helpers.emplace_back(work));
  } catch (const std::exception&) {
    // The system has no more threads, so the others do the work.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  return answers;
}

}  // namespace spvet::python
