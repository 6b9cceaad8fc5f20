// The validator's options for a device, from its version and what the application enabled.
#pragma once

#include <spvet/spvet.h>
#include <vulkan/vulkan.h>

#include <string_view>

namespace spvet::layer {

struct PhysicalDevice {
  VkPhysicalDevice handle;
  uint32_t application_version;
  PFN_vkGetPhysicalDeviceProperties get_properties;
  PFN_vkGetPhysicalDeviceProperties2 get_properties2;  // may be null
};

bool enables(const VkDeviceCreateInfo& info, std::string_view extension);

spvet_options options_for(const PhysicalDevice& physical, const VkDeviceCreateInfo& info);

}  // namespace spvet::layer
