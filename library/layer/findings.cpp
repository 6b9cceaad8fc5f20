#include "library/layer/findings.h"

#include <algorithm>
#include <span>

namespace spvet::layer {

bool PendingFindings::keeps_defaults(const Use& use) const {
  if (use.values == nullptr || use.values->mapEntryCount == 0) return true;
  if (use.values->pMapEntries == nullptr) return false;
  return std::ranges::none_of(std::span(use.values->pMapEntries, use.values->mapEntryCount),
                              [&](const VkSpecializationMapEntry& entry) {
                                return std::ranges::binary_search(spec_ids, entry.constantID);
                              });
}

void PendingFindings::select(const Use& use, bool has_same_values,
                             std::vector<Finding>& selected) const {
  const auto is_used = [&](uint32_t index) {
    const Entry& entry = entries[index];
    return (entry.stage & use.stage) != 0 && use.entry_name != nullptr &&
           entry.name == use.entry_name;
  };
  for (const Item& item : items) {
    if (item.may_follow_values && !has_same_values) continue;
    if (item.entries.empty() || std::ranges::any_of(item.entries, is_used))
      selected.push_back(item.finding);
  }
}

}  // namespace spvet::layer
