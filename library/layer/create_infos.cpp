#include "library/layer/create_infos.h"

#include <algorithm>

#include "library/layer/chain.h"

namespace spvet::layer {
namespace {

// `chain` is that of a stage or a shader object.
pipeline::Stage outline_of(const char* name, uint32_t bit, uint32_t flags, const void* chain) {
  const auto* required = find_in_chain<VkPipelineShaderStageRequiredSubgroupSizeCreateInfo>(
      chain, VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO);
  return {.entry = name != nullptr ? name : "",
          .bit = bit,
          .flags = flags,
          .subgroup_size = required != nullptr ? required->requiredSubgroupSize : 0};
}

// Without a module, the code is in the chain, unless an identifier stands for it.
bool admits_use(Device& device, const Origin& origin, VkShaderModule handle, const void* chain,
                const Use& use, Parts& parts) {
  if (handle != VK_NULL_HANDLE) {
    if (const auto module = device.modules.find(handle))
      return device.gate.admits_use(origin, *module, use, parts);
  } else if (const auto* code = find_in_chain<VkShaderModuleCreateInfo>(
                 chain, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
             code != nullptr && !is_glsl(device, *code)) {
    return device.gate.admits_code(origin, code->pCode, code->codeSize, use, parts);
  }
  parts.stages.emplace_back(use.stage, nullptr);
  return true;
}

Origin at_stage(Origin origin, const char* name) {
  origin.stage_name = name;
  return origin;
}

template <class Info>
bool admits_rays(Device& device, const Origin& origin, const Info& info,
                 const VkPipelineLibraryCreateInfoKHR* linked, Parts& parts) {
  parts = {.kind = pipeline::Kind::ray_tracing,
           .is_library = is_library(info),
           .layout = layout_of(device, info)};
  bool all = admits_stages(device, origin, array_at(info.pStages, info.stageCount), parts);
  link_libraries(device, linked, parts);
  all &= device.gate.admits_parts(origin, parts);
  // These stages pass no values by location, so a link asks only whether one generates rays.
  constexpr uint32_t kGeneration = VK_SHADER_STAGE_RAYGEN_BIT_KHR;
  const bool generates = parts.has_stage(kGeneration);
  parts.stages = std::vector<KeptStage>(generates ? 1 : 0, {{.bit = kGeneration}, nullptr});
  parts.reported = {};
  return all;
}

bool admits_shader(Device& device, const Origin& origin, const VkShaderCreateInfoEXT& info,
                   Parts& parts) {
  uint32_t flags = 0;
  if ((info.flags & VK_SHADER_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT_EXT) != 0)
    flags |= pipeline::Stage::kVaryingSubgroupSize;
  if ((info.flags & VK_SHADER_CREATE_REQUIRE_FULL_SUBGROUPS_BIT_EXT) != 0)
    flags |= pipeline::Stage::kFullSubgroups;
  // Of the stages that may follow, only this one excuses a finding.
  const pipeline::Stage next{.bit = info.nextStage & VK_SHADER_STAGE_GEOMETRY_BIT};
  const Use use{
      outline_of(info.pName, info.stage, flags, info.pNext), info.pSpecializationInfo, {&next, 1}};
  const bool is_valid =
      device.gate.admits_code(at_stage(origin, info.pName), info.pCode, info.codeSize, use, parts);
  if ((info.flags & VK_SHADER_CREATE_DESCRIPTOR_HEAP_BIT_EXT) == 0) {
    parts.layout = copy_layout({.setLayoutCount = info.setLayoutCount,
                                .pSetLayouts = info.pSetLayouts,
                                .pushConstantRangeCount = info.pushConstantRangeCount,
                                .pPushConstantRanges = info.pPushConstantRanges},
                               device.set_layouts);
  }
  return device.gate.admits_parts(origin, parts) && is_valid;
}

}  // namespace

bool is_glsl(const Device& device, const VkShaderModuleCreateInfo& info) {
  return device.takes_glsl && info.pCode != nullptr && info.codeSize >= sizeof(uint32_t) &&
         byte_order_of(info.pCode, info.codeSize) == ByteOrder::unknown;
}

bool admits_stages(Device& device, const Origin& origin,
                   std::span<const VkPipelineShaderStageCreateInfo> stages, Parts& parts) {
  std::vector<pipeline::Stage> outlines(stages.size());
  std::ranges::transform(stages, outlines.begin(), [](const auto& stage) {
    return outline_of(stage.pName, stage.stage, stage.flags, stage.pNext);
  });
  bool all = true;
  for (size_t index = 0; index < stages.size(); ++index) {
    const VkPipelineShaderStageCreateInfo& stage = stages[index];
    all &= admits_use(device, at_stage(origin, stage.pName), stage.module, stage.pNext,
                      {outlines[index], stage.pSpecializationInfo, outlines}, parts);
  }
  return all;
}

void link_libraries(const Device& device, const VkPipelineLibraryCreateInfoKHR* linked,
                    Parts& parts) {
  if (linked == nullptr) return;
  for (const auto& library : array_at(linked->pLibraries, linked->libraryCount))
    parts.link(device.libraries.find(library).get());
}

// Each is checked with its own layout, and then the linked ones together.
std::vector<bool> admit_each(Device& device, const char* call,
                             std::span<const VkShaderCreateInfoEXT> shaders) {
  std::vector<bool> passes(shaders.size(), true);
  Parts linked{.kind = pipeline::Kind::shader_objects};
  std::vector<size_t> members;
  bool is_link_broken = false;
  for (Origin origin{call, "shader"}; origin.index < shaders.size(); ++origin.index) {
    const VkShaderCreateInfoEXT& shader = shaders[origin.index];
    if (shader.codeType != VK_SHADER_CODE_TYPE_SPIRV_EXT) continue;
    Parts alone{.kind = pipeline::Kind::shader_objects};
    passes[origin.index] = admits_shader(device, origin, shader, alone);
    if ((shader.flags & VK_SHADER_CREATE_LINK_STAGE_BIT_EXT) == 0) continue;
    linked.link(&alone);
    members.push_back(origin.index);
    is_link_broken |= !passes[origin.index];
  }
  if (members.size() > 1 && !is_link_broken && !device.gate.admits_parts({call}, linked)) {
    for (const size_t member : members) passes[member] = false;
  }
  return passes;
}

bool admits(Device& device, const Origin& origin, const VkComputePipelineCreateInfo& info,
            Parts& parts) {
  parts = {.kind = pipeline::Kind::compute, .layout = layout_of(device, info)};
  const bool is_valid = admits_stages(device, origin, {&info.stage, 1}, parts);
  return device.gate.admits_parts(origin, parts) && is_valid;
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoKHR& info,
            Parts& parts) {
  return admits_rays(device, origin, info, info.pLibraryInfo, parts);
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoNV& info,
            Parts& parts) {
  return admits_rays(device, origin, info, nullptr, parts);
}

// No rule speaks of graphs as a whole.
bool admits(Device& device, const Origin& origin,
            const VkExecutionGraphPipelineCreateInfoAMDX& info, Parts& parts) {
  return admits_stages(device, origin, array_at(info.pStages, info.stageCount), parts);
}

// A data graph has no stages: its code is chained to the pipeline itself.
bool admits(Device& device, const Origin& origin, const VkDataGraphPipelineCreateInfoARM& info,
            Parts& parts) {
  if (const auto* graph = find_in_chain<VkDataGraphPipelineShaderModuleCreateInfoARM>(
          info.pNext, VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_SHADER_MODULE_CREATE_INFO_ARM)) {
    return admits_use(device, at_stage(origin, graph->pName), graph->module, info.pNext,
                      {.values = graph->pSpecializationInfo}, parts);
  }
  return admits_use(device, origin, VK_NULL_HANDLE, info.pNext, {}, parts);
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
