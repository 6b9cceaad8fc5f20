// Reads of a graphics pipeline only what Vulkan does. Any other pointer may dangle.
#include <algorithm>
#include <utility>

#include "library/layer/chain.h"
#include "library/layer/create_infos.h"

namespace spvet::layer {
namespace {

constexpr VkGraphicsPipelineLibraryFlagsEXT kInputSubset =
    VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
constexpr VkGraphicsPipelineLibraryFlagsEXT kShaderSubsets =
    VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT |
    VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;

// The subsets of state that the structure itself holds.
VkGraphicsPipelineLibraryFlagsEXT own_subsets(const VkGraphicsPipelineCreateInfo& info,
                                              bool links) {
  if (const auto* chosen = find_in_chain<VkGraphicsPipelineLibraryCreateInfoEXT>(
          info.pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT)) {
    return chosen->flags;
  }
  return links || is_library(info) ? 0 : kInputSubset | kShaderSubsets;
}

bool is_dynamic(const VkGraphicsPipelineCreateInfo& info, VkDynamicState state) {
  if (info.pDynamicState == nullptr) return false;
  const auto states =
      array_at(info.pDynamicState->pDynamicStates, info.pDynamicState->dynamicStateCount);
  return std::ranges::find(states, state) != states.end();
}

// Vulkan ignores that state beside a mesh stage, which an unknown library may hold.
bool takes_vertices(const Parts& parts) {
  if (parts.has_stage(pipeline::kTask | pipeline::kMesh)) return false;
  return parts.has_stage(pipeline::kVertex) || (parts.is_library && !parts.links_unknown);
}

void read_vertex_input(const VkGraphicsPipelineCreateInfo& info, Parts& parts) {
  if (!is_dynamic(info, VK_DYNAMIC_STATE_VERTEX_INPUT_EXT) && info.pVertexInputState != nullptr) {
    parts.attributes.emplace();
    for (const auto& given : array_at(info.pVertexInputState->pVertexAttributeDescriptions,
                                      info.pVertexInputState->vertexAttributeDescriptionCount)) {
      parts.attributes->push_back({given.location, static_cast<pipeline::Format>(given.format)});
    }
  }
  if (!is_dynamic(info, VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY) && info.pInputAssemblyState != nullptr)
    parts.topology = static_cast<pipeline::Topology>(info.pInputAssemblyState->topology);
}

// Each group is another set of stages for the same layout.
bool admits_groups(Device& device, const Origin& origin, const void* chain, Parts& parts) {
  const auto* more = find_in_chain<VkGraphicsPipelineShaderGroupsCreateInfoNV>(
      chain, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV);
  if (more == nullptr) return true;
  bool all = true;
  Parts group{.kind = parts.kind, .is_library = parts.is_library, .layout = parts.layout};
  for (const auto& given : array_at(more->pGroups, more->groupCount)) {
    group.stages.clear();
    all &= admits_stages(device, origin, array_at(given.pStages, given.stageCount), group);
    all &= device.gate.admits_parts(origin, group);
  }
  parts.reported.add(group.reported);
  return all;
}

}  // namespace

bool admits(Device& device, const Origin& origin, const VkGraphicsPipelineCreateInfo& info,
            Parts& parts) {
  const auto* linked = find_in_chain<VkPipelineLibraryCreateInfoKHR>(
      info.pNext, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);
  const bool links = linked != nullptr && linked->libraryCount != 0;
  const VkGraphicsPipelineLibraryFlagsEXT subsets = own_subsets(info, links);
  parts = {.kind = pipeline::Kind::graphics, .is_library = is_library(info)};
  bool all = true;
  if ((subsets & kShaderSubsets) != 0) {
    parts.layout = layout_of(device, info);
    all &= admits_stages(device, origin, array_at(info.pStages, info.stageCount), parts);
    all &= admits_groups(device, origin, info.pNext, parts);
    // With independent sets, this layout may lack those of the libraries' stages.
    if (links) {
      const bool was_library = std::exchange(parts.is_library, true);
      all &= device.gate.admits_parts(origin, parts);
      parts.is_library = was_library;
      parts.layout.reset();
    }
  } else if (!parts.is_library) {
    parts.layout = layout_of(device, info);
  }
  link_libraries(device, linked, parts);
  if ((subsets & kInputSubset) != 0 && takes_vertices(parts)) read_vertex_input(info, parts);
  return device.gate.admits_parts(origin, parts) && all;
}

}  // namespace spvet::layer
