// Every rule that the program knows, with the source and help that the libraries leave out.
#pragma once

#include <string>
#include <vector>

#include "engine/diagnostics/rule.h"

namespace spvet::cli {

// The core's, then those on input.
std::vector<const Rule*> known_rules();

const RuleEntry& manual_entry(const Rule& rule);
// The message, with an ellipsis for each argument.
std::string outline(const Rule& rule);

}  // namespace spvet::cli
