// Writes a device as a file of Vulkan Profiles.
#pragma once

#include <string>

#include "engine/device/device.h"

namespace spvet::input {

struct ProfileTitle {
  std::string name;  // such as VP_SPVET_needs
  std::string label;
  std::string description;
};

// States only what differs from the weakest device of the same version. It leaves out the shapes.
std::string write_profile(const device::Device& device, const ProfileTitle& title);

}  // namespace spvet::input
