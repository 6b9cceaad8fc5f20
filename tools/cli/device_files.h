// From what the user names with --device to devices.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/device/device.h"

namespace spvet::cli {

using SharedDevice = std::shared_ptr<const device::Device>;

// Takes a built-in device such as vulkan1.3, FILE, FILE#PROFILE, FOLDER#PROFILE, or a folder, which
// stands for every profile of its .json files. A relative path starts from `base`, if there is one.
// Throws BadValue.
std::vector<SharedDevice> load_devices(const std::string& spelling, const std::string& base = {});

}  // namespace spvet::cli
