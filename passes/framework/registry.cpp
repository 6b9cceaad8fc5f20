#include "passes/framework/registry.h"

#include <array>

#include "passes/framework/hooks.h"

#include "passes/all.rules.inc"

namespace spvet {
namespace {

#include "passes/framework/mute_hooks.inc"
#undef SPVET_RULE
#define SPVET_RULE(name, ...) &rule::name,
constexpr const Rule* kRules[] = {
#include "passes/all.rules.inc"
};

// Calls `visit(vuid, rules...)` for each.
template <class Visit>
constexpr void for_each_vuid(Visit visit) {
#include "passes/framework/mute_hooks.inc"
#undef SPVET_VUID
#define SPVET_VUID(scope, subject, number, ...) \
  visit(vuid::scope##_##subject##_##number, __VA_ARGS__);
#include "passes/all.rules.inc"
}

constexpr size_t kVuidEntries = [] {
  size_t count = 0;
  for_each_vuid([&](Vuid /*vuid*/, const auto&... rules) { count += sizeof...(rules); });
  return count;
}();

constexpr auto kVuids = [] {
  std::array<VuidEntry, kVuidEntries> entries{};
  size_t count = 0;
  for_each_vuid([&](Vuid named, const auto&... rules) {
    ((entries[count++] = {named, &rules}), ...);
  });
  return entries;
}();

}  // namespace

std::span<const Rule* const> all_rules() { return kRules; }
std::span<const VuidEntry> all_vuids() { return kVuids; }

const Rule* find_rule(std::string_view code) {
  for (const Rule* rule : kRules) {
    if (code == rule->code) return rule;
  }
  return nullptr;
}

}  // namespace spvet
