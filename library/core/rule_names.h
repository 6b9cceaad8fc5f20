// The names by which a caller sets levels: a group, a rule's code or a VUID.
#pragma once

#include <iterator>
#include <string_view>

#include "engine/options.h"
#include "passes/framework/registry.h"

namespace spvet::api {

// In the order of Group.
inline constexpr const char* kGroupNames[] = {"essential", "core",   "strict", "suspicious",
                                              "pedantic",  "webgpu", "device", "pipeline"};

inline const char* name_of(Group group) { return kGroupNames[static_cast<size_t>(group)]; }

inline const char* name_of(const LevelOverride& chosen) {
  if (chosen.rule != nullptr) return chosen.rule->code;
  if (chosen.vuid == Vuid::none) return name_of(chosen.group);
  return chosen.by_number ? chosen.vuid.number().data() : chosen.vuid.text;
}

// By its full text, or by its number with or without the zeros in front.
inline bool is_name_of(Vuid vuid, std::string_view name) {
  const auto without_zeros = [](std::string_view digits) {
    while (digits.starts_with('0')) digits.remove_prefix(1);
    return digits;
  };
  return name == vuid.text || without_zeros(name) == without_zeros(vuid.number());
}

// Sets what a new override applies to. False if nothing in the core has that name.
inline bool select_by_name(std::string_view name, LevelOverride& chosen) {
  for (size_t index = 0; index < std::size(kGroupNames); ++index) {
    if (name != kGroupNames[index]) continue;
    chosen.group = static_cast<Group>(index);
    return true;
  }
  chosen.rule = find_rule(name);
  if (chosen.rule != nullptr) return true;
  for (const VuidEntry& entry : all_vuids()) {
    if (!is_name_of(entry.vuid, name)) continue;
    chosen.vuid = entry.vuid;
    chosen.by_number = name != entry.vuid.text;
    return true;
  }
  return false;
}

inline bool lowers_essential_rule(const LevelOverride& chosen) {
  const Group group = chosen.rule != nullptr ? chosen.rule->group : chosen.group;
  return group == Group::essential && chosen.level != Level::error;
}

}  // namespace spvet::api
