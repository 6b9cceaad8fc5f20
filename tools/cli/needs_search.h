// Finds all that a module needs, with the Vulkan version and the features that make it valid.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/device/needs.h"
#include "tools/cli/engine.h"

namespace spvet::cli {

// With the newest Vulkan, and every switch that a feature turns on.
Options most_able_options(Options options);

// Empty if the module is valid under no Vulkan. The options' target and features do not count.
std::optional<std::vector<device::Need>> find_all_needs(Engine& engine, std::string_view module,
                                                        const Options& options);

}  // namespace spvet::cli
