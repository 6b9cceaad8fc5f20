// Checks files in parallel and writes their reports in order.
#include <fmt/core.h>
#include <mimalloc.h>
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <cstdio>
#include <system_error>

#include "engine/text/explainer.h"
#include "passes/registry.h"
#include "passes/validator.h"
#include "tools/cli/commands.h"
#include "tools/cli/files.h"
#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

// How far the other threads may run ahead of a large file.
constexpr size_t kFilesInFlightPerJob = 256;

constexpr Allocator kMimalloc{
    .allocate = [](void* /*user*/, size_t bytes) { return mi_malloc(bytes); },
    .release = [](void* /*user*/, void* memory) { mi_free(memory); }};

// Isolated, or a waiting thread could take up another file with the validator it is still using.
void run_on_tbb(void* /*user*/, uint32_t count, Executor::Task task, void* context) {
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(0U, count, [&](uint32_t index) { task(context, index); }); });
}

struct Result {
  int status = kAllValid;
  std::string output;
};

class FileChecker {
 public:
  FileChecker(const Validate* command, uint32_t jobs)
      : options_(command->options_with_levels()),
        format_(command->format),
        validator_(kMimalloc, {.concurrency = jobs, .run = run_on_tbb}) {}

  Result check(const Input& input) {
    if (!input.error.empty()) return {kCannotRun, input.error};
    try {
      read_file(input.path, content_);
      const Outcome outcome = validator_.validate(std::as_bytes(std::span(content_)), options_);
      if (outcome == Outcome::out_of_memory) throw std::bad_alloc();
      const Report report{input.path, outcome == Outcome::valid, findings()};
      return {report.valid ? kAllValid : kSomeInvalid,
              format_ == Format::text ? as_text(report) : as_json_line(report)};
    } catch (const std::system_error& error) {
      return {kCannotRun, error.what()};
    } catch (const std::bad_alloc&) {
      return {kCannotRun, "out of memory on " + printable(input.path)};
    }
  }

  bool check_bytes(const std::string& path, std::string_view bytes) {
    const Outcome outcome = validator_.validate(std::as_bytes(std::span(bytes)), options_);
    if (outcome == Outcome::out_of_memory) throw std::bad_alloc();
    if (outcome != Outcome::valid) std::fputs(as_text({path, false, findings()}).c_str(), stderr);
    return outcome == Outcome::valid;
  }

 private:
  std::vector<Finding> findings() const {
    std::vector<Finding> all;
    if (validator_.diagnostics().empty()) return all;
    const text::Explainer explainer(validator_.module(), text::IdStyle::friendly);
    for (const Diagnostic& diagnostic : validator_.diagnostics()) {
      all.push_back({.rule = diagnostic.rule,
                     .severity = diagnostic.level == Level::error ? "error" : "warning",
                     .message = explainer.message(diagnostic),
                     .vuid = vuid_text(diagnostic.vuid),
                     .instruction = raw(diagnostic.inst),
                     .text = explainer.instruction(diagnostic.inst),
                     .function = explainer.function_name(diagnostic.inst)});
    }
    return all;
  }

  Options options_;
  Format format_;
  Validator validator_;
  std::string content_;
};

class Printer {
 public:
  explicit Printer(Format format) : format_(format) {}

  void print(const Result& result) {
    ++counts_[result.status];
    if (result.status == kCannotRun) {
      fmt::print(stderr, "spvet: error: {}\n", result.output);
    } else {
      std::fputs(result.output.c_str(), format_ == Format::text ? stderr : stdout);
    }
  }

  int finish() const {
    if (format_ == Format::text && counts_[kAllValid] + counts_[kSomeInvalid] > 1) {
      fmt::print(stderr, "{} valid, {} invalid\n", counts_[kAllValid], counts_[kSomeInvalid]);
    }
    if (counts_[kCannotRun] != 0) return kCannotRun;
    return counts_[kSomeInvalid] != 0 ? kSomeInvalid : kAllValid;
  }

 private:
  Format format_;
  size_t counts_[kCannotRun + 1] = {};
};

}  // namespace

bool validate_and_report(const std::string& path, std::string_view bytes, const Options& options) {
  const Validate command{.options = options,
                         .levels = {options.levels.begin(), options.levels.end()}};
  return FileChecker(&command, 1).check_bytes(path, bytes);
}

int run(const Validate& command) {
  const std::vector<Input> inputs = find_inputs(command.paths);
  const int jobs =
      command.jobs != 0 ? static_cast<int>(command.jobs) : tbb::info::default_concurrency();
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, jobs);
  tbb::enumerable_thread_specific<FileChecker> checkers(&command, jobs);
  Printer printer(command.format);

  size_t started = 0;
  const auto start = [&](tbb::flow_control& flow) {
    if (started == inputs.size()) flow.stop();
    return started++;
  };
  const auto check = [&](size_t index) { return checkers.local().check(inputs[index]); };
  const auto print = [&](const Result& result) { printer.print(result); };
  tbb::task_arena(jobs).execute([&] {
    using tbb::filter_mode;
    tbb::parallel_pipeline(jobs * kFilesInFlightPerJob,
                           tbb::make_filter<void, size_t>(filter_mode::serial_in_order, start) &
                               tbb::make_filter<size_t, Result>(filter_mode::parallel, check) &
                               tbb::make_filter<Result, void>(filter_mode::serial_in_order, print));
  });
  return printer.finish();
}

}  // namespace spvet::cli
