#include "tools/cli/manual.h"

#include <string_view>
#include <unordered_map>

namespace spvet::cli {
namespace {

#include "passes/mute_hooks.inc"
#undef SPVET_RULE
#define SPVET_RULE(name, rule_code, ...) {.code = (rule_code), __VA_ARGS__},
constexpr RuleEntry kEntries[] = {
#include "passes/all.rules.inc"
#include "tools/input/input.rules.inc"
};

}  // namespace

const RuleEntry& manual_entry(const Rule& rule) {
  static const auto by_code = [] {
    std::unordered_map<std::string_view, const RuleEntry*> entries;
    for (const RuleEntry& entry : kEntries) entries[entry.code] = &entry;
    return entries;
  }();
  return *by_code.at(rule.code);
}

}  // namespace spvet::cli
