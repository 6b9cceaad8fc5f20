// Every rule and VUID that the `*.rules.inc` files declare.
#pragma once

#include <span>
#include <string_view>

#include "engine/diagnostics/rule.h"

namespace spvet {

struct VuidEntry {
  Vuid vuid;
  const Rule* rule;
};

std::span<const Rule* const> all_rules();
// A VUID that several rules report has an entry for each.
std::span<const VuidEntry> all_vuids();

// Null if there is none.
const Rule* find_rule(std::string_view code);

}  // namespace spvet
