// For instructions that need an execution mode on every entry point that reaches them.
#pragma once

#include <initializer_list>

#include "engine/analysis/call_graph.h"
#include "passes/framework/checker.h"

namespace spvet {

// The functions reached from an entry point of `stages` that has none of `modes`. A base for memos.
class ReachedWithoutMode {
 public:
  ReachedWithoutMode(Checker& checker, Stages stages, std::initializer_list<ExecutionMode> modes)
      : reached_(make_function_bits(checker.module, checker.kept)) {
    const Module& module = checker.module;
    for (const FunctionIndex function : module.all_functions()) {
      bool lacks_mode = module.functions[function].own_stages.has_any(stages);
      for (const ExecutionMode mode : modes) {
        lacks_mode = lacks_mode && !module.find_mode(function, mode).exists();
      }
      reached_[function] = lacks_mode ? 1 : 0;
    }
    spread_to_callees(module, reached_, checker.scratch);
  }

  bool includes(FunctionIndex function) const { return reached_[function] != 0; }

 private:
  FunctionBits reached_;
};

}  // namespace spvet
