// Runs the stages in order.
#include "passes/framework/validator.h"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "engine/analysis/specialization.h"
#include "engine/base/tasks.h"
#include "engine/decode/decode.h"
#include "engine/diagnostics/merge.h"
#include "passes/framework/checker.h"
#include "passes/framework/devices.h"
#include "passes/framework/pipeline_checker.h"
#include "passes/framework/specialized_values.h"
#include "passes/framework/summary/summarize.h"
#include "passes/framework/walk/dispatch.h"
#include "passes/framework/walk/walk.h"

namespace spvet {
namespace {

constexpr uint32_t kClaimsPerWorker = 16;

bool repays_threads(const Module& module, const Executor& executor) {
  return executor.concurrency > 1 && module.all_functions().size() > 1 &&
         module.section(Section::functions).size() >= executor.fewest_insts_to_walk;
}

template <class Found>
bool has_error(std::span<Found> found) {
  return std::ranges::any_of(found, [](const Found& one) { return one.level == Level::error; });
}

// The minor version, in either byte order. The decoder judges the header.
uint32_t claimed_version(std::span<const std::byte> bytes) {
  uint32_t words[2] = {};
  if (bytes.size() >= sizeof words) std::memcpy(words, bytes.data(), sizeof words);
  return (words[0] == kMagicNumber ? words[1] : swap_bytes(words[1])) >> 8 & 0xFF;
}

}  // namespace

Validator::Validator(const Allocator& allocator, const Executor& executor)
    : allocator_(allocator), executor_(executor), main_(allocator), module_(main_.heap) {}

Validator::~Validator() { release_workers(); }

Outcome Validator::validate(std::span<const std::byte> bytes, const Options& options) {
  if (options.target_is_a_devices && claimed_version(bytes) > options.target.spirv_version) {
    Options fitting = options;
    fitting.target = oldest_vulkan_target(claimed_version(bytes));
    return run_guarded(bytes, fitting);
  }
  return run_guarded(bytes, options);
}

Outcome Validator::run_guarded(std::span<const std::byte> bytes, const Options& options) {
  forget_results();
  Cutoff cutoff(main_.heap, options);
  const bool may_stop = options.verdict_only || options.work_budget != 0;
  Outcome outcome{};
  if (!main_.heap.guard(
          [&] { outcome = run_stages(bytes, options, may_stop ? &cutoff : nullptr); })) {
    outcome = cutoff.reason();
  }
  if (outcome == Outcome::out_of_memory) trim(0);
  return outcome;
}

Outcome Validator::run_stages(std::span<const std::byte> bytes, const Options& options,
                              Cutoff* cutoff) {
  main_.kept.reset();
  main_.scratch.reset();
  Reporter all(main_.kept, options.levels);
  all.obey(cutoff);
  all.spend(bytes.size() / sizeof(uint32_t));
  std::span<Diagnostic> reported;
  if (decode(bytes, options, module_, all, options.work_budget == 0 ? executor_ : Executor{})) {
    finished(Stage::decode);
    variable_uses_ = {
        main_.kept.uninitialized<std::span<const VariableUse>>(module_.functions.cells.size())};
    Checker as_written(module_, options, variable_uses_, main_.kept, main_.scratch);
    Checker* checker = &as_written;
    checker->obey(cutoff);
    if (const Outcome outcome = run_rules(*checker); outcome != Outcome::valid) return outcome;
    checker->absorb(all);
    const bool has_devices = !options.devices.empty() || options.finds_needs;
    if (has_devices || options.summarizes || !options.specialization.empty()) {
      const Outcome outcome = check_specialized(checker, cutoff);
      if (outcome != Outcome::valid) return outcome;
      if (!has_error(checker->diagnostics())) {
        if (options.summarizes) summary_ = summarize(*checker);
        if (has_devices) check_devices(*checker);
      }
    }
    finished(Stage::module_checks);
    reported = checker->diagnostics();
  } else {
    reported = all.diagnostics();
  }
  diagnostics_ = merge_diagnostics(reported);
  if (module_.constants.specialization() != nullptr && !diagnostics_.empty()) {
    module_.constants.specialization()->causes().trace();
  }
  finished(Stage::merge);
  return has_error(diagnostics_) ? Outcome::invalid : Outcome::valid;
}

Outcome Validator::check(const pipeline::Pipeline& pipeline, const Options& options) {
  pipeline_findings_ = {};
  const bool completed = main_.heap.guard([&] {
    main_.scratch.reset();
    pipeline::PipelineChecker checker(pipeline, options, main_.scratch);
    run_pipeline_checks(checker);
    pipeline_findings_ = checker.findings();
  });
  if (!completed) return Outcome::out_of_memory;
  return has_error(pipeline_findings_) ? Outcome::invalid : Outcome::valid;
}

Outcome Validator::run_rules(Checker& checker) {
  if (repays_threads(module_, executor_) && checker.options.work_budget == 0) {
    finished(Stage::module_scope);
    const Outcome outcome = walk_in_parallel(checker);
    if (outcome != Outcome::valid) return outcome;
    for (const Worker& worker : workers_) checker.absorb(*worker.checker);
  } else {
    walk_module_scope(checker);
    finished(Stage::module_scope);
    for (const FunctionIndex function : module_.all_functions()) walk_function(checker, function);
  }
  finished(Stage::functions);
  if (!checker.has_essential_error()) run_module_checks(checker);
  return Outcome::valid;
}

Outcome Validator::check_specialized(Checker*& checker, Cutoff* cutoff) {
  if (!ConstantColumn::is_needed(module_) || checker->has_essential_error()) return Outcome::valid;
  const Options& options = checker->options;
  if (!options.specialization.empty()) check_value_sizes(*checker);
  if (has_error(checker->diagnostics())) return Outcome::valid;
  checker->spend(module_.words.size());
  report_faults(*checker,
                module_.arena.make<Specialization>(module_, options.specialization)->folder());
  if (options.fast_paths && !module_.constants.was_consulted()) return Outcome::valid;

  // What the first checker has derived from the types is out of date.
  const Checker& as_written = *checker;
  checker = main_.kept.make<Checker>(module_, options, variable_uses_, main_.kept, main_.scratch);
  checker->obey(cutoff);
  checker->absorb(as_written);
  checker->speak_of_specialization(true, checker->if_vulkan(kInvalidOnceSpecialized));
  const Outcome outcome = run_rules(*checker);
  checker->speak_of_specialization(false, Vuid::none);
  return outcome;
}

void Validator::check_devices(Checker& checker) {
  Needs needs(main_.kept);
  find_needs(checker, needs);
  needs_ = needs.all();
  report_unmet_needs(checker, needs_);
}

Outcome Validator::walk_in_parallel(const Checker& main) {
  if (workers_.empty()) {
    void* memory = main_.heap.allocate(executor_.concurrency * sizeof(Worker));
    workers_ = {static_cast<Worker*>(memory), executor_.concurrency};
    for (Worker& worker : workers_) new (&worker) Worker(allocator_);
  }

  const uint32_t end = raw(module_.all_functions().last);
  const uint32_t grain = 1 + end / (executor_.concurrency * kClaimsPerWorker);
  std::atomic<uint32_t> unclaimed = raw(module_.all_functions().first);
  on_each_thread(executor_, [&](uint32_t index) {
    Worker& worker = workers_[index];
    Cutoff cutoff(worker.heap, main.options);
    const bool completed = worker.heap.guard([&] {
      worker.kept.reset();
      worker.checker = worker.kept.make<Checker>(main, worker.kept, worker.scratch);
      if (main.options.verdict_only) worker.checker->obey(&cutoff);
      if (index == 0) walk_module_scope(*worker.checker);
      for (uint32_t first = 0; (first = unclaimed.fetch_add(grain)) < end;) {
        for (uint32_t function = first; function < end && function < first + grain; ++function) {
          walk_function(*worker.checker, FunctionIndex{function});
        }
      }
    });
    worker.outcome = completed ? Outcome::valid : cutoff.reason();
    if (!completed) unclaimed = end;
  });
  Outcome outcome = Outcome::valid;
  for (const Worker& worker : workers_) {
    if (worker.outcome == Outcome::invalid) return Outcome::invalid;
    if (worker.outcome != Outcome::valid) outcome = worker.outcome;
  }
  return outcome;
}

bool Validator::trim(size_t bytes) {
  size_t held = module_.arena.capacity() + module_.ids.capacity_bytes() + main_.kept.capacity() +
                main_.scratch.capacity();
  for (const Worker& worker : workers_) held += worker.kept.capacity() + worker.scratch.capacity();
  if (held <= bytes && bytes != 0) return false;
  forget_results();
  module_.ids.release();
  forget(module_);
  module_.arena.release();
  main_.kept.release();
  main_.scratch.release();
  release_workers();
  return true;
}

void Validator::forget_results() {
  diagnostics_ = {};
  variable_uses_ = {};
  needs_ = {};
  summary_ = {};
  pipeline_findings_ = {};
}

void Validator::release_workers() {
  for (Worker& worker : workers_) worker.~Worker();
  main_.heap.release(workers_.data());
  workers_ = {};
}

}  // namespace spvet
