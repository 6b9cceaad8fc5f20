#include "engine/diagnostics/diagnostic.h"

#include <algorithm>

#include "engine/diagnostics/cutoff.h"
#include "engine/diagnostics/merge.h"

namespace spvet {

void Reporter::record(const Rule& rule, Place place, Vuid vuid, std::initializer_list<Arg> args) {
  Diagnostic diagnostic{.rule = &rule,
                        .inst = place.index,
                        .is_specialized = is_specialized_,
                        .device = device_,
                        .vuid = vuid};
  diagnostic.level = level_of(diagnostic, levels_);
  if (vuid == Vuid::none && fallback_vuid_ != Vuid::none) {
    // It stands for any rule, so its level cannot turn on those that are off.
    diagnostic.vuid = fallback_vuid_;
    diagnostic.level = std::min(diagnostic.level, level_of(diagnostic, levels_));
  }
  std::copy(args.begin(), args.end(), diagnostic.args);
  if (cutoff_ != nullptr && !cutoff_->admit(diagnostic)) return;
  if (diagnostic.level == Level::off) return;
  diagnostics_.push(diagnostic);
  has_essential_error_ |= rule.group == Group::essential;
}

void Reporter::charge(uint64_t work) { cutoff_->spend(work); }

void Reporter::absorb(const Reporter& other) {
  for (const Diagnostic& diagnostic : other.diagnostics_) diagnostics_.push(diagnostic);
  has_essential_error_ |= other.has_essential_error_;
}

}  // namespace spvet
