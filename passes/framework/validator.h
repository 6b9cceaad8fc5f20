// Validates one module after another, reusing its memory.
#pragma once

#include <cstddef>
#include <span>

#include "engine/analysis/variable_uses.h"
#include "engine/base/arena.h"
#include "engine/device/needs.h"
#include "engine/diagnostics/cutoff.h"
#include "engine/diagnostics/diagnostic.h"
#include "engine/host.h"
#include "engine/module/module.h"
#include "engine/options.h"
#include "engine/pipeline/pipeline.h"

namespace spvet {

class Checker;

// For one thread at a time. Separate validators share nothing.
class Validator {
 public:
  explicit Validator(const Allocator& allocator = system_allocator(),
                     const Executor& executor = {});
  Validator(const Validator&) = delete;
  Validator& operator=(const Validator&) = delete;
  ~Validator();

  Outcome validate(std::span<const std::byte> bytes, const Options& options);

  // Of the last module, by instruction. These and `module` need its bytes to be alive still.
  std::span<const Diagnostic> diagnostics() const { return diagnostics_; }
  const Module& module() const { return module_; }
  // What a UseGraph is built from. Complete only if the module is valid.
  VariableUses variable_uses() const { return variable_uses_; }
  // Empty unless the options ask for them and the module breaks no rule but those on devices.
  std::span<const device::Need> needs() const { return needs_; }
  // Exists if the options ask for it and the module breaks no rule but those on devices.
  pipeline::Summary summary() const { return summary_; }

  // Makes a T from the arguments and an arena, to last as long as the diagnostics. Null if memory
  // runs out.
  template <class T, class... Args>
  const T* derive(const Args&... args) {
    const T* made = nullptr;
    return main_.heap.guard([&] { made = main_.kept.make<T>(args..., main_.kept); }) ? made
                                                                                     : nullptr;
  }

  // Reads only the devices and levels of the options. The last module's results stay.
  Outcome check(const pipeline::Pipeline& pipeline, const Options& options);
  // Of the last pipeline, until the next one or the next module.
  std::span<const pipeline::Finding> pipeline_findings() const { return pipeline_findings_; }

  void observe(const Observer& observer) { observer_ = observer; }

  // Forgets the last module and frees everything, if more than `bytes` are held. Says if it did.
  bool trim(size_t bytes);

 private:
  // One thread's memory.
  struct Worker {
    explicit Worker(const Allocator& allocator) : heap(allocator), kept(heap), scratch(heap) {}

    Heap heap;
    Arena kept;
    Arena scratch;
    Checker* checker = nullptr;
    Outcome outcome = Outcome::valid;
  };

  Outcome run_guarded(std::span<const std::byte> bytes, const Options& options);
  Outcome run_stages(std::span<const std::byte> bytes, const Options& options, Cutoff* cutoff);
  // Runs every rule on the decoded module. Valid, unless a thread stopped early.
  Outcome run_rules(Checker& checker);
  // Unless the module has an error as written. It may replace `checker`, and keeps its findings.
  Outcome check_specialized(Checker*& checker, Cutoff* cutoff);
  void check_devices(Checker& checker);
  // Valid, unless a thread stopped early.
  Outcome walk_in_parallel(const Checker& main);
  void forget_results();
  void release_workers();
  void finished(Stage stage) const {
    // A second run of the rules counts among the module checks.
    if (observer_.stage_done != nullptr &&
        (stage > Stage::functions || module_.constants.specialization() == nullptr)) {
      observer_.stage_done(observer_.user, stage);
    }
  }

  Allocator allocator_;
  Executor executor_;
  Observer observer_;
  Worker main_;
  Module module_;
  std::span<Worker> workers_;
  std::span<const Diagnostic> diagnostics_;
  VariableUses variable_uses_;
  std::span<const device::Need> needs_;
  pipeline::Summary summary_;
  std::span<const pipeline::Finding> pipeline_findings_;
};

}  // namespace spvet
