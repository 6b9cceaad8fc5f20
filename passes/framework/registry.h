// Every rule and VUID that the `*.rules.inc` files declare.
#pragma once

#include <span>
#include <string_view>

#include "engine/diagnostics/rule.h"

namespace spvet {

struct VuidEntry {
  Vuid number;
  const Rule* rule;
  const char* text;  // in full, from "VUID-"
};

std::span<const Rule* const> all_rules();
// A VUID that several rules report has an entry for each.
std::span<const VuidEntry> all_vuids();

// Null if there is none.
const Rule* find_rule(std::string_view code);
const char* vuid_text(Vuid vuid);

}  // namespace spvet
