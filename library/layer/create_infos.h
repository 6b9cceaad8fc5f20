// Finds the SPIR-V and the state in each structure that describes an object, and puts them to the
// device's gate.
#pragma once

#include <vulkan/vulkan.h>

#include <span>
#include <vector>

#include "library/layer/objects.h"

namespace spvet::layer {

// Such code is not for the gate.
bool is_glsl(const Device& device, const VkShaderModuleCreateInfo& info);

// False if the object is to be kept from the driver. They fill the empty `parts`, which are to be
// kept if they are a library's, and throw std::bad_alloc.
bool admits(Device& device, const Origin& origin, const VkComputePipelineCreateInfo& info,
            Parts& parts);
bool admits(Device& device, const Origin& origin, const VkGraphicsPipelineCreateInfo& info,
            Parts& parts);
bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoKHR& info,
            Parts& parts);
bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoNV& info,
            Parts& parts);
bool admits(Device& device, const Origin& origin,
            const VkExecutionGraphPipelineCreateInfoAMDX& info, Parts& parts);
bool admits(Device& device, const Origin& origin, const VkDataGraphPipelineCreateInfoARM& info,
            Parts& parts);
std::vector<bool> admit_each(Device& device, const char* call,
                             std::span<const VkShaderCreateInfoEXT> shaders);

// Adds them to the parts, and checks each by itself.
bool admits_stages(Device& device, const Origin& origin,
                   std::span<const VkPipelineShaderStageCreateInfo> stages, Parts& parts);
void link_libraries(const Device& device, const VkPipelineLibraryCreateInfoKHR* linked,
                    Parts& parts);

// Vulkan then ignores the code chained to the pipeline, which may point anywhere.
bool has_binaries(const void* pipeline_chain);

// Null if the pipeline's own flags count.
const VkPipelineCreateFlags2CreateInfo* chained_flags(const void* pipeline_chain);

template <class Info>
VkPipelineCreateFlags2 flags_of(const Info& pipeline) {
  const auto* chained = chained_flags(pipeline.pNext);
  return chained != nullptr ? chained->flags : pipeline.flags;
}

template <class Info>
bool is_library(const Info& pipeline) {
  return (flags_of(pipeline) & VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR) != 0;
}

// Null if it has none, or none that can be checked.
template <class Info>
std::shared_ptr<const Layout> layout_of(const Device& device, const Info& pipeline) {
  if ((flags_of(pipeline) & VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT) != 0) return nullptr;
  return device.layouts.find(pipeline.layout);
}

}  // namespace spvet::layer
