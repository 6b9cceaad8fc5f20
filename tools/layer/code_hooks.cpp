// Finds the SPIR-V in each command that takes some.
#include <algorithm>

#include "tools/layer/chain.h"
#include "tools/layer/hooks.h"
#include "tools/layer/objects.h"

namespace spvet::layer {
namespace {

constexpr uint32_t kMagicNumber = 0x07230203;

using Stages = std::span<const VkPipelineShaderStageCreateInfo>;

bool admits(Device& device, const Origin& origin, const VkShaderModuleCreateInfo& info) {
  const bool is_glsl = device.takes_glsl && info.pCode != nullptr &&
                       info.codeSize >= sizeof kMagicNumber && info.pCode[0] != kMagicNumber;
  return is_glsl || device.gate.admits(origin, info.pCode, info.codeSize);
}

bool admits(Device& device, Origin origin, Stages stages) {
  bool all = true;
  for (const VkPipelineShaderStageCreateInfo& stage : stages) {
    const auto* chained = find_in_chain<VkShaderModuleCreateInfo>(
        stage.pNext, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
    origin.stage_name = stage.pName;
    if (chained != nullptr && stage.module == VK_NULL_HANDLE)
      all &= admits(device, origin, *chained);
  }
  return all;
}

bool admits(Device& device, const Origin& origin, const VkComputePipelineCreateInfo& info) {
  return admits(device, origin, Stages(&info.stage, 1));
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoKHR& info) {
  return admits(device, origin, Stages(info.pStages, info.stageCount));
}

bool admits(Device& device, const Origin& origin, const VkRayTracingPipelineCreateInfoNV& info) {
  return admits(device, origin, Stages(info.pStages, info.stageCount));
}

// maintenance5's flags replace the pipeline's own. They are declared here, since an application may
// be newer than the headers that the layer was built with.
uint64_t flags_of(const VkGraphicsPipelineCreateInfo& info) {
  struct PipelineCreateFlags2 {
    VkBaseInStructure base;
    uint64_t flags;
  };
  constexpr uint32_t kType = 1000470005;
  const auto* wider =
      find_in_chain<PipelineCreateFlags2>(info.pNext, static_cast<VkStructureType>(kType));
  return wider != nullptr ? wider->flags : info.flags;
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
  return (flags_of(info) & VK_PIPELINE_CREATE_LIBRARY_BIT_KHR) == 0 &&
         (linked == nullptr || linked->libraryCount == 0);
}

bool admits(Device& device, const Origin& origin, const VkGraphicsPipelineCreateInfo& info) {
  if (!has_shader_state(info) || info.pStages == nullptr) return true;
  bool all = admits(device, origin, Stages(info.pStages, info.stageCount));
  if (const auto* more = find_in_chain<VkGraphicsPipelineShaderGroupsCreateInfoNV>(
          info.pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV)) {
    for (const auto& group : std::span(more->pGroups, more->groupCount)) {
      all &= admits(device, origin, Stages(group.pStages, group.stageCount));
    }
  }
  return all;
}

#ifdef VK_EXT_shader_object
bool admits(Device& device, Origin origin, const VkShaderCreateInfoEXT& info) {
  if (info.codeType != VK_SHADER_CODE_TYPE_SPIRV_EXT) return true;
  origin.stage_name = info.pName;
  return device.gate.admits(origin, info.pCode, info.codeSize);
}
#endif

// VK_SUCCESS if the call may go on. Otherwise it makes no object at all.
template <class Info, class Object>
VkResult screen(Device& device, Origin origin, uint32_t count, const Info* infos, Object* objects) {
  VkResult result = VK_SUCCESS;
  try {
    for (; origin.index < count; ++origin.index) {
      if (!admits(device, origin, infos[origin.index])) result = VK_ERROR_VALIDATION_FAILED_EXT;
    }
  } catch (const std::bad_alloc&) {
    result = VK_ERROR_OUT_OF_HOST_MEMORY;
  }
  if (result != VK_SUCCESS) std::fill_n(objects, count, Object{});
  return result;
}

VKAPI_ATTR VkResult VKAPI_CALL create_shader_module(VkDevice handle,
                                                    const VkShaderModuleCreateInfo* info,
                                                    const VkAllocationCallbacks* allocator,
                                                    VkShaderModule* module) {
  Device& device = Devices::get().of(handle);
  const VkResult result = screen(device, {"vkCreateShaderModule"}, 1, info, module);
  return result != VK_SUCCESS ? result
                              : device.next_create_shader_module(handle, info, allocator, module);
}

// `Leading` are the parameters between the device and the count.
template <const char* kCall, const char* kItem, class Info, class Object, class... Leading>
VKAPI_ATTR VkResult VKAPI_CALL create_many(VkDevice handle, Leading... leading, uint32_t count,
                                           const Info* infos,
                                           const VkAllocationCallbacks* allocator,
                                           Object* objects) {
  using Next = VkResult(VKAPI_PTR*)(VkDevice, Leading..., uint32_t, const Info*,
                                    const VkAllocationCallbacks*, Object*);
  Device& device = Devices::get().of(handle);
  const VkResult result = screen(device, {kCall, kItem}, count, infos, objects);
  if (result != VK_SUCCESS) return result;
  return device.next<Next>(kCall)(handle, leading..., count, infos, allocator, objects);
}

constexpr char kPipeline[] = "pipeline";

template <const char* kCall, class Info, class... Leading>
Hook pipeline_hook() {
  return {kCall, &create_many<kCall, kPipeline, Info, VkPipeline, Leading..., VkPipelineCache>};
}

constexpr char kCompute[] = "vkCreateComputePipelines";
constexpr char kGraphics[] = "vkCreateGraphicsPipelines";
constexpr char kRayTracing[] = "vkCreateRayTracingPipelinesKHR";
constexpr char kRayTracingNv[] = "vkCreateRayTracingPipelinesNV";
#ifdef VK_EXT_shader_object
constexpr char kShaders[] = "vkCreateShadersEXT";
constexpr char kShader[] = "shader";
#endif

}  // namespace

std::span<const Hook> code_hooks() {
  static const Hook kHooks[] = {
      {"vkCreateShaderModule", create_shader_module},
      pipeline_hook<kCompute, VkComputePipelineCreateInfo>(),
      pipeline_hook<kGraphics, VkGraphicsPipelineCreateInfo>(),
      pipeline_hook<kRayTracing, VkRayTracingPipelineCreateInfoKHR, VkDeferredOperationKHR>(),
      pipeline_hook<kRayTracingNv, VkRayTracingPipelineCreateInfoNV>(),
#ifdef VK_EXT_shader_object
      {kShaders, static_cast<PFN_vkCreateShadersEXT>(
                     &create_many<kShaders, kShader, VkShaderCreateInfoEXT, VkShaderEXT>)},
#endif
  };
  return kHooks;
}

}  // namespace spvet::layer
