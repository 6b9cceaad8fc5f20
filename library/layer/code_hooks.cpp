// The commands that take SPIR-V.
#include <algorithm>
#include <utility>

#include "library/layer/batch.h"
#include "library/layer/create_infos.h"
#include "library/layer/hooks.h"
#include "library/layer/objects.h"

namespace spvet::layer {
namespace {

VKAPI_ATTR void VKAPI_CALL destroy_shader_module(VkDevice handle, VkShaderModule module,
                                                 const VkAllocationCallbacks* allocator) {
  Device& device = Devices::get().of(handle);
  device.gate.forget(module);
  device.next_destroy_shader_module(handle, module, allocator);
}

VKAPI_ATTR VkResult VKAPI_CALL create_shader_module(VkDevice handle,
                                                    const VkShaderModuleCreateInfo* info,
                                                    const VkAllocationCallbacks* allocator,
                                                    VkShaderModule* module) try {
  Device& device = Devices::get().of(handle);
  *module = VK_NULL_HANDLE;
  PendingFindings pending;
  if (!is_glsl(device, *info) &&
      !device.gate.admits_module({"vkCreateShaderModule"}, info->pCode, info->codeSize, pending)) {
    return VK_ERROR_VALIDATION_FAILED_EXT;
  }
  const VkResult result = device.next_create_shader_module(handle, info, allocator, module);
  if (result == VK_SUCCESS) device.gate.remember(*module, std::move(pending));
  return result;
} catch (const std::bad_alloc&) {
  if (*module != VK_NULL_HANDLE)
    destroy_shader_module(handle, std::exchange(*module, VkShaderModule{}), allocator);
  return VK_ERROR_OUT_OF_HOST_MEMORY;
}

// A part of a call is never deferred, since the layer's arrays do not outlive the call.
template <class Next, class... Rest>
VkResult call_at_once(Next next, VkDevice handle, VkDeferredOperationKHR /*operation*/,
                      VkPipelineCache cache, uint32_t count, Rest... rest) {
  return next(handle, VK_NULL_HANDLE, cache, count, rest...);
}

// `Leading` are the parameters between the device and the count.
template <const char* kCall, class Info, class Object, class... Leading>
VKAPI_ATTR VkResult VKAPI_CALL create_many(VkDevice handle, Leading... leading, uint32_t count,
                                           const Info* infos,
                                           const VkAllocationCallbacks* allocator,
                                           Object* objects) try {
  using Next = VkResult(VKAPI_PTR*)(VkDevice, Leading..., uint32_t, const Info*,
                                    const VkAllocationCallbacks*, Object*);
  Device& device = Devices::get().of(handle);
  const auto next = device.next<Next>(kCall);
  const Batch<Info> batch = screen(device, kCall, std::span(infos, count));
  if (batch.infos.size() == count)
    return next(handle, leading..., count, infos, allocator, objects);
  return create_the_rest(
      batch, std::span(objects, count), [&](uint32_t fewer, const Info* admitted, Object* made) {
        if constexpr (sizeof...(Leading) == 2) {  // a deferred operation and a cache
          return call_at_once(next, handle, leading..., fewer, admitted, allocator, made);
        } else {
          return next(handle, leading..., fewer, admitted, allocator, made);
        }
      });
} catch (const std::bad_alloc&) {
  std::fill_n(objects, count, Object{});
  return VK_ERROR_OUT_OF_HOST_MEMORY;
}

template <const char* kCall, class Info, class... Leading>
Hook pipeline_hook() {
  return {kCall, &create_many<kCall, Info, VkPipeline, Leading..., VkPipelineCache>};
}

constexpr char kShaders[] = "vkCreateShadersEXT";
constexpr char kCompute[] = "vkCreateComputePipelines";
constexpr char kGraphics[] = "vkCreateGraphicsPipelines";
constexpr char kRayTracing[] = "vkCreateRayTracingPipelinesKHR";
constexpr char kRayTracingNv[] = "vkCreateRayTracingPipelinesNV";
constexpr char kExecutionGraph[] = "vkCreateExecutionGraphPipelinesAMDX";
constexpr char kDataGraph[] = "vkCreateDataGraphPipelinesARM";

}  // namespace

std::span<const Hook> code_hooks() {
  static const Hook kHooks[] = {
      {"vkCreateShaderModule", create_shader_module},
      {"vkDestroyShaderModule", destroy_shader_module},
      {kShaders, static_cast<PFN_vkCreateShadersEXT>(
                     &create_many<kShaders, VkShaderCreateInfoEXT, VkShaderEXT>)},
      pipeline_hook<kCompute, VkComputePipelineCreateInfo>(),
      pipeline_hook<kGraphics, VkGraphicsPipelineCreateInfo>(),
      pipeline_hook<kRayTracing, VkRayTracingPipelineCreateInfoKHR, VkDeferredOperationKHR>(),
      pipeline_hook<kRayTracingNv, VkRayTracingPipelineCreateInfoNV>(),
      pipeline_hook<kExecutionGraph, VkExecutionGraphPipelineCreateInfoAMDX>(),
      pipeline_hook<kDataGraph, VkDataGraphPipelineCreateInfoARM, VkDeferredOperationKHR>(),
  };
  return kHooks;
}

}  // namespace spvet::layer
