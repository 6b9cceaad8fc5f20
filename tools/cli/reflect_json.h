// A module's summary as JSON Lines. docs/command-line.md has the fields.
#pragma once

#include <optional>
#include <string>

#include "engine/pipeline/summary.h"

namespace spvet::cli {

// A line for each entry point. Nothing if they would far outgrow the module, as they can where
// entry points share much.
std::optional<std::string> reflection_lines(const std::string& path, pipeline::Summary summary,
                                            size_t module_bytes);

}  // namespace spvet::cli
