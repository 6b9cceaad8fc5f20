#include "tools/cli/manual.h"

#include "library/core/internal/rules.h"
#include "tools/input/rules.h"

namespace spvet::cli {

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
