// The checks that lists.cpp runs on the interface of each entry point.
#pragma once

#include "passes/common/interface_variables.h"

#include "passes/interfaces/qualifiers.rules.inc"

namespace spvet {

inline bool is_listable(const Module& module, StorageClass storage) {
  return any_holds(module.version >= 4, storage == StorageClass::Input,
                   storage == StorageClass::Output);
}

void check_interface_members(Checker& checker, const Interface& list);
void check_interface_qualifiers(Checker& checker, const Interface& list);
void check_interface_locations(Checker& checker, InterfaceFacts& facts, const Interface& list);

// Strict rules only.
void check_interface_interpolation(Checker& checker, const Interface& list);
void check_interface_captures(Checker& checker, InterfaceFacts& facts, const Interface& list);

// `fewest_listed` is the lowest number of distinct variables that an entry point rightly lists.
void check_statically_used_variables(Checker& checker, uint32_t fewest_listed);

}  // namespace spvet
