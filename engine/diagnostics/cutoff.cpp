#include "engine/diagnostics/cutoff.h"

namespace spvet {
namespace {

// To store and sort a diagnostic takes about as long as to check this many words.
constexpr uint64_t kWorkPerDiagnostic = 64;

}  // namespace

void Cutoff::spend(uint64_t work) {
  if (work > work_left_) stop(Outcome::over_budget);
  work_left_ -= work;
}

bool Cutoff::admit(const Diagnostic& diagnostic) {
  if (options_.verdict_only && diagnostic.level == Level::error) {
    stop(Outcome::invalid);
  }
  spend(kWorkPerDiagnostic);
  return !options_.verdict_only;
}

void Cutoff::stop(Outcome reason) {
  reason_ = reason;
  heap_.escape();
}

}  // namespace spvet
