#include "library/layer/create_infos.h"

#include <span>

#include "library/layer/chain.h"

namespace spvet::layer {
namespace {

using Stages = std::span<const VkPipelineShaderStageCreateInfo>;

// Without a module, the code is in the chain.
bool admits_use(Device& device, Origin origin, VkShaderModule module, const void* chain,
                const Use& use) {
  origin.stage_name = use.entry_name;
  if (module != VK_NULL_HANDLE) return device.gate.admits_use(origin, module, use);
  const auto* code =
      find_in_chain<VkShaderModuleCreateInfo>(chain, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
  return code == nullptr || is_glsl(device, *code) ||
         device.gate.admits_code(origin, code->pCode, code->codeSize, use);
}

bool admits_stages(Device& device, const Origin& origin, Stages stages) {
  bool all = true;
  for (const VkPipelineShaderStageCreateInfo& stage : stages) {
    all &= admits_use(device, origin, stage.module, stage.pNext,
                      {stage.pName, stage.stage, stage.pSpecializationInfo});
  }
  return all;
}

// Without shader state, pStages may point anywhere.
bool has_shader_state(const VkGraphicsPipelineCreateInfo& info) {
  if (const auto* parts = find_in_chain<VkGraphicsPipelineLibraryCreateInfoEXT>(
          info.pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT)) {
    return (parts->flags & (VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT |
                            VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT)) != 0;
  }
  const auto* linked = find_in_chain<VkPipelineLibraryCreateInfoKHR>(
      info.pNext, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);
  return (flags_of(info) & VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR) == 0 &&
         (linked == nullptr || linked->libraryCount == 0);
}

}  // namespace

bool is_glsl(const Device& device, const VkShaderModuleCreateInfo& info) {
  return device.takes_glsl && info.pCode != nullptr && info.codeSize >= sizeof(uint32_t) &&
         byte_order_of(info.pCode, info.codeSize) == ByteOrder::unknown;
}

bool admits(Device& device, Origin origin, const VkShaderCreateInfoEXT& info) {
  if (info.codeType != VK_SHADER_CODE_TYPE_SPIRV_EXT) return true;
  origin.stage_name = info.pName;
  return device.gate.admits_code(origin, info.pCode, info.codeSize,
                                 {info.pName, info.stage, info.pSpecializationInfo});
}

bool admits(Device& device, const Origin& origin, const VkComputePipelineCreateInfo& info) {
  return admits_stages(device, origin, Stages(&info.stage, 1));
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoKHR& info) {
  return admits_stages(device, origin, Stages(info.pStages, info.stageCount));
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoNV& info) {
  return admits_stages(device, origin, Stages(info.pStages, info.stageCount));
}

bool admits(Device& device, const Origin& origin, const VkGraphicsPipelineCreateInfo& info) {
  if (!has_shader_state(info) || info.pStages == nullptr) return true;
  bool all = admits_stages(device, origin, Stages(info.pStages, info.stageCount));
  if (const auto* more = find_in_chain<VkGraphicsPipelineShaderGroupsCreateInfoNV>(
          info.pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV)) {
    for (const auto& group : std::span(more->pGroups, more->groupCount)) {
      all &= admits_stages(device, origin, Stages(group.pStages, group.stageCount));
    }
  }
  return all;
}

bool admits(Device& device, const Origin& origin,
            const VkExecutionGraphPipelineCreateInfoAMDX& info) {
  return info.pStages == nullptr ||
         admits_stages(device, origin, Stages(info.pStages, info.stageCount));
}

// A data graph has no stages: its code is chained to the pipeline itself.
bool admits(Device& device, const Origin& origin, const VkDataGraphPipelineCreateInfoARM& info) {
  if (const auto* graph = find_in_chain<VkDataGraphPipelineShaderModuleCreateInfoARM>(
          info.pNext, VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_SHADER_MODULE_CREATE_INFO_ARM)) {
    return admits_use(device, origin, graph->module, info.pNext,
                      {graph->pName, 0, graph->pSpecializationInfo});
  }
  return admits_use(device, origin, VK_NULL_HANDLE, info.pNext, {});
}

bool has_binaries(const void* pipeline_chain) {
  const auto* binaries = find_in_chain<VkPipelineBinaryInfoKHR>(
      pipeline_chain, VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR);
  return binaries != nullptr && binaries->binaryCount != 0;
}

const VkPipelineCreateFlags2CreateInfo* chained_flags(const void* pipeline_chain) {
  return find_in_chain<VkPipelineCreateFlags2CreateInfo>(
      pipeline_chain, VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO);
}

}  // namespace spvet::layer
