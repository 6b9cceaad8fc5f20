// Describes a device to the validator: what the application enabled, and what the driver reports.
#pragma once

#include <vulkan/vulkan.h>

#include <string_view>

#include "library/core/internal/engine.h"
#include "library/layer/objects.h"

namespace spvet::layer {

bool enables(const VkDeviceCreateInfo& info, std::string_view extension);

// Throws std::bad_alloc, or std::invalid_argument if the library refuses the description.
api::DeviceHandle describe_device(const Instance& instance, VkPhysicalDevice physical,
                                  const VkDeviceCreateInfo& info);

}  // namespace spvet::layer
