#include "tools/cli/manual.h"

#include <string_view>
#include <unordered_map>

#include "passes/framework/registry.h"
#include "tools/input/rules.h"

namespace spvet::cli {
namespace {

#include "passes/framework/mute_hooks.inc"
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

std::vector<const Rule*> known_rules() {
  std::vector<const Rule*> rules(all_rules().begin(), all_rules().end());
  rules.insert(rules.end(), std::begin(input::kRules), std::end(input::kRules));
  return rules;
}

std::string outline(const Rule& rule) {
  std::string text = rule.message;
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{')) {
    text.replace(open, text.find('}', open) + 1 - open, "…");
  }
  return text;
}

}  // namespace spvet::cli
