// From what the user names with --device to devices.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/device/device.h"

namespace spvet::cli {

using SharedDevice = std::shared_ptr<const device::Device>;

// Takes a built-in device such as vulkan1.3, FILE, FILE#PROFILE, FOLDER#PROFILE, or a folder, which
// stands for every profile of its .json files. A relative path starts from `base`, if there is one.
// Throws BadValue.
std::vector<SharedDevice> load_devices(const std::string& spelling, const std::string& base = {});
// From the text of a file of profiles, which has no neighbours. The name is for messages, and
// `profile` may be empty if the file has only one. Throws BadValue.
SharedDevice read_device(const std::string& name, std::string_view content,
                         std::string_view profile);

}  // namespace spvet::cli
