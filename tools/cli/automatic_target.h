// The environment that `--target-env auto` picks.
#pragma once

#include <string_view>

#include "engine/target.h"

namespace spvet::cli {

// The lowest that takes the module's version: OpenCL for a kernel, else Vulkan. Where the API has
// none, it is the universal one. The bytes need not be valid.
const Target& automatic_target(std::string_view module);

}  // namespace spvet::cli
