// Ends a validation early: at its first error, or when its work budget is spent.
#pragma once

#include <cstdint>

#include "engine/base/heap.h"
#include "engine/diagnostics/diagnostic.h"
#include "engine/options.h"

namespace spvet {

enum class Outcome : uint8_t { valid, invalid, out_of_memory, over_budget };

// One per thread. It leaves through the heap's guard, as a failed allocation does.
class Cutoff {
 public:
  Cutoff(Heap& heap, const Options& options)
      : heap_(heap),
        options_(options),
        work_left_(options.work_budget != 0 ? options.work_budget : UINT64_MAX) {}

  void spend(uint64_t work);
  // Whether the diagnostic is to be kept.
  bool admit(const Diagnostic& diagnostic);

  // Why the guard was left.
  Outcome reason() const { return reason_; }

 private:
  [[noreturn]] void stop(Outcome reason);

  Heap& heap_;
  const Options& options_;
  uint64_t work_left_;
  Outcome reason_ = Outcome::out_of_memory;
};

}  // namespace spvet
