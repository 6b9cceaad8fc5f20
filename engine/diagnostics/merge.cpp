#include "engine/diagnostics/merge.h"

#include <algorithm>
#include <compare>
#include <cstring>

namespace spvet {
namespace {

bool applies(const LevelOverride& chosen, const Diagnostic& diagnostic) {
  if (chosen.rule != nullptr) return chosen.rule == diagnostic.rule;
  if (chosen.by_number) return chosen.vuid.number() == diagnostic.vuid.number();
  if (chosen.vuid != Vuid::none) return chosen.vuid == diagnostic.vuid;
  return chosen.group == diagnostic.rule->group;
}

std::strong_ordering compare(const Arg& a, const Arg& b) {
  if (a.kind != b.kind) return a.kind <=> b.kind;
  // Remedies follow from the VUID.
  if (a.kind == Arg::Kind::remedies) return std::strong_ordering::equal;
  if (a.kind == Arg::Kind::text) return std::strcmp(a.text(), b.text()) <=> 0;
  return a.detail != b.detail ? a.detail <=> b.detail : a.number <=> b.number;
}

std::strong_ordering compare(const Diagnostic& a, const Diagnostic& b) {
  if (a.inst != b.inst) return a.inst <=> b.inst;
  if (a.rule->group != b.rule->group) return a.rule->group <=> b.rule->group;
  if (a.rule != b.rule) return std::strcmp(a.rule->code, b.rule->code) <=> 0;
  if (a.is_specialized != b.is_specialized) {
    return a.is_specialized ? std::strong_ordering::greater : std::strong_ordering::less;
  }
  for (uint32_t position = 0; position < Diagnostic::kMaxArgs; ++position) {
    const std::strong_ordering order = compare(a.args[position], b.args[position]);
    if (std::is_neq(order)) return order;
  }
  if (a.device != b.device) return a.device <=> b.device;
  if (a.vuid.number() != b.vuid.number()) return a.vuid.number() <=> b.vuid.number();
  return a.vuid == b.vuid ? std::strong_ordering::equal
                          : std::strcmp(a.vuid.text, b.vuid.text) <=> 0;
}

// The rules run again after specialization, and find once more what they found as written.
bool repeats(const Diagnostic& kept, const Diagnostic& next) {
  if (kept.is_specialized == next.is_specialized) return std::is_eq(compare(kept, next));
  return kept.inst == next.inst && kept.rule == next.rule;
}

}  // namespace

Level level_of(const Diagnostic& diagnostic, std::span<const LevelOverride> levels) {
  if (diagnostic.rule->group == Group::essential) return Level::error;
  const bool is_on = is_one_of(diagnostic.rule->group, Group::core, Group::device, Group::pipeline);
  Level level = is_on ? Level::error : Level::off;
  for (const LevelOverride& chosen : levels) {
    if (applies(chosen, diagnostic)) level = chosen.level;
  }
  return level;
}

std::span<Diagnostic> merge_diagnostics(std::span<Diagnostic> reported) {
  std::sort(reported.begin(), reported.end(),
            [](const Diagnostic& a, const Diagnostic& b) { return std::is_lt(compare(a, b)); });
  size_t kept = 0;
  for (const Diagnostic& diagnostic : reported) {
    if (kept == 0 || !repeats(reported[kept - 1], diagnostic)) reported[kept++] = diagnostic;
  }
  return reported.first(kept);
}

}  // namespace spvet
