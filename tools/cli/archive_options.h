// The options for a module in a Fossilize archive.
#pragma once

#include <string_view>

#include "tools/cli/settings.h"
#include "tools/input/fossilize_device.h"

namespace spvet::cli {

// The settings come first, then what the archive records. Unless they state a target, the module
// may also use whatever its device can have enabled without the archive's showing it.
Options archive_options(const Settings& settings, const input::RecordedDevice& device,
                        std::string_view module);

}  // namespace spvet::cli
