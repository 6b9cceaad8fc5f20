// Every rule that the program knows.
#pragma once

#include <string>
#include <vector>

#include "engine/diagnostics/rule.h"

namespace spvet::cli {

// The core's, then those on input.
std::vector<const Rule*> known_rules();

// The message, with an ellipsis for each argument.
std::string outline(const Rule& rule);

}  // namespace spvet::cli
