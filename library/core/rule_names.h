// The names by which a caller sets levels: a group, a rule's code or a VUID.
#pragma once

#include <charconv>
#include <iterator>
#include <string_view>

#include "engine/options.h"
#include "passes/framework/registry.h"

namespace spvet::api {

// In the order of Group.
inline constexpr const char* kGroupNames[] = {"essential",  "core",     "strict",
                                              "suspicious", "pedantic", "webgpu"};

inline const char* name_of(Group group) { return kGroupNames[static_cast<size_t>(group)]; }

inline const char* name_of(const LevelOverride& chosen) {
  if (chosen.rule != nullptr) return chosen.rule->code;
  return chosen.vuid != Vuid::none ? vuid_text(chosen.vuid) : name_of(chosen.group);
}

// By its full text or its number.
inline Vuid find_vuid(std::string_view name) {
  uint16_t number = 0;
  const char* end = name.data() + name.size();
  const bool is_number = std::from_chars(name.data(), end, number).ptr == end;
  for (const VuidEntry& entry : all_vuids()) {
    if (is_number ? entry.number == Vuid{number} : name == entry.text) return entry.number;
  }
  return Vuid::none;
}

// Sets what a new override applies to. False if nothing in the core has that name.
inline bool select_by_name(std::string_view name, LevelOverride& chosen) {
  for (size_t index = 0; index < std::size(kGroupNames); ++index) {
    if (name != kGroupNames[index]) continue;
    chosen.group = static_cast<Group>(index);
    return true;
  }
  chosen.rule = find_rule(name);
  if (chosen.rule == nullptr) chosen.vuid = find_vuid(name);
  return chosen.rule != nullptr || chosen.vuid != Vuid::none;
}

inline bool lowers_essential_rule(const LevelOverride& chosen) {
  const Group group = chosen.rule != nullptr ? chosen.rule->group : chosen.group;
  return group == Group::essential && chosen.level != Level::error;
}

}  // namespace spvet::api
