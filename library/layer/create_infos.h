// Finds the SPIR-V in each structure that describes an object, and puts it to the device's gate.
#pragma once

#include <vulkan/vulkan.h>

#include "library/layer/objects.h"

namespace spvet::layer {

// Such code is not for the gate.
bool is_glsl(const Device& device, const VkShaderModuleCreateInfo& info);

// False if the object is to be kept from the driver. They throw std::bad_alloc.
bool admits(Device& device, Origin origin, const VkShaderCreateInfoEXT& info);
bool admits(Device& device, const Origin& origin, const VkComputePipelineCreateInfo& info);
bool admits(Device& device, const Origin& origin, const VkGraphicsPipelineCreateInfo& info);
bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoKHR& info);
bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoNV& info);
bool admits(Device& device, const Origin& origin,
            const VkExecutionGraphPipelineCreateInfoAMDX& info);
bool admits(Device& device, const Origin& origin, const VkDataGraphPipelineCreateInfoARM& info);

// Vulkan then ignores the code chained to the pipeline, which may point anywhere.
bool has_binaries(const void* pipeline_chain);

// Null if the pipeline's own flags count.
const VkPipelineCreateFlags2CreateInfo* chained_flags(const void* pipeline_chain);

template <class Info>
VkPipelineCreateFlags2 flags_of(const Info& pipeline) {
  const auto* chained = chained_flags(pipeline.pNext);
  return chained != nullptr ? chained->flags : pipeline.flags;
}

}  // namespace spvet::layer
