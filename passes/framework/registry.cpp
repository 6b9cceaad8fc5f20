#include "passes/framework/registry.h"

#include "passes/framework/hooks.h"

#include "passes/all.rules.inc"

namespace spvet {
namespace {

constexpr Vuid number_of(std::string_view text) {
  uint32_t number = 0;
  for (const char digit : text.substr(text.rfind('-') + 1)) number = number * 10 + (digit - '0');
  return static_cast<Vuid>(number);
}

#include "passes/framework/mute_hooks.inc"
#undef SPVET_RULE
#define SPVET_RULE(name, ...) &rule::name,
constexpr const Rule* kRules[] = {
#include "passes/all.rules.inc"
};

#include "passes/framework/mute_hooks.inc"
#undef SPVET_VUID
#define SPVET_VUID(name, text) {number_of(text), &rule::name, "VUID-" text},
constexpr VuidEntry kVuids[] = {
#include "passes/all.rules.inc"
};

}  // namespace

std::span<const Rule* const> all_rules() { return kRules; }
std::span<const VuidEntry> all_vuids() { return kVuids; }

const Rule* find_rule(std::string_view code) {
  for (const Rule* rule : kRules) {
    if (code == rule->code) return rule;
  }
  return nullptr;
}

const char* vuid_text(Vuid vuid) {
  for (const VuidEntry& entry : kVuids) {
    if (entry.number == vuid) return entry.text;
  }
  return nullptr;
}

}  // namespace spvet
