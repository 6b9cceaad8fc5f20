#include "engine/device/needs.h"
#include "passes/framework/entry_facts.h"
#include "passes/framework/triggers.h"
#include "passes/framework/walk/dispatch.h"

#include "passes/framework/walk/declare_checks.inc"

namespace spvet {

void find_needs(Checker& checker, device::Needs& needs) {
  using namespace trigger;  // the words that the manifests use
  const Triggers triggers(checker);
#undef SPVET_NEEDS
#define SPVET_NEEDS(find, ...) \
  if (triggers.hold(__VA_ARGS__)) find(checker, needs);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"

  EntryFacts entry(checker);
  for (uint32_t index = 0; index < checker.module.entry_points.size(); ++index) {
    entry.enter(index);
    needs.enter(index);
#undef SPVET_ENTRY_NEEDS
#define SPVET_ENTRY_NEEDS(find, stages, ...)                               \
  if (Stages(stages).has_any(entry.model()) && triggers.hold(__VA_ARGS__)) \
    find(checker, entry, needs);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
  }
}

}  // namespace spvet
