// The commands that take SPIR-V, and those for the objects that pipelines are built from.
#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>

#include "library/layer/batch.h"
#include "library/layer/create_infos.h"
#include "library/layer/hooks.h"
#include "library/layer/objects.h"

namespace spvet::layer {
namespace {

template <auto kTracked, class Object>
VKAPI_ATTR void VKAPI_CALL destroy_one(VkDevice handle, Object object,
                                       const VkAllocationCallbacks* allocator) {
  auto& tracked = Devices::get().of(handle).*kTracked;
  tracked.remove(object);
  tracked.next_destroy(handle, object, allocator);
}

// Nothing if the object is refused, and null if it cannot be checked.
std::optional<std::shared_ptr<ShaderModule>> record_of(Device& device,
                                                       const VkShaderModuleCreateInfo& info) {
  if (is_glsl(device, info)) return nullptr;
  auto module = device.gate.admit_module({"vkCreateShaderModule"}, info.pCode, info.codeSize);
  if (!module) return std::nullopt;
  return module;
}

std::optional<std::shared_ptr<const Layout>> record_of(
    Device& /*device*/, const VkDescriptorSetLayoutCreateInfo& info) {
  return copy_layout(info);
}

std::optional<std::shared_ptr<const Layout>> record_of(Device& device,
                                                       const VkPipelineLayoutCreateInfo& info) {
  return copy_layout(info, device.set_layouts);
}

template <auto kTracked, class Info, class Object>
VKAPI_ATTR VkResult VKAPI_CALL create_one(VkDevice handle, const Info* info,
                                          const VkAllocationCallbacks* allocator, Object* object) {
  Device& device = Devices::get().of(handle);
  auto& tracked = device.*kTracked;
  *object = VK_NULL_HANDLE;
  try {
    auto record = record_of(device, *info);
    if (!record) return VK_ERROR_VALIDATION_FAILED_EXT;
    const VkResult result = tracked.next_create(handle, info, allocator, object);
    if (result == VK_SUCCESS) tracked.add(*object, std::move(*record));
    return result;
  } catch (const std::bad_alloc&) {
    if (*object != VK_NULL_HANDLE)
      tracked.next_destroy(handle, std::exchange(*object, Object{}), allocator);
    return VK_ERROR_OUT_OF_HOST_MEMORY;
  }
}

// The pipelines exist by now, so without memory they stay unknown.
template <class Info>
void remember_libraries(Device& device, const Batch<Info>& batch, const VkPipeline* made) try {
  for (const auto& [place, parts] : batch.libraries) {
    if (made[place] != VK_NULL_HANDLE) device.libraries.add(made[place], parts);
  }
} catch (const std::bad_alloc&) {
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
  const auto create_fewer = [&](uint32_t fewer, const Info* admitted, Object* made) {
    if constexpr (sizeof...(Leading) == 2) {  // a deferred operation and a cache
      return call_at_once(next, handle, leading..., fewer, admitted, allocator, made);
    } else {
      return next(handle, leading..., fewer, admitted, allocator, made);
    }
  };
  const VkResult result = batch.infos.size() == count
                              ? next(handle, leading..., count, infos, allocator, objects)
                              : create_the_rest(batch, std::span(objects, count), create_fewer);
  if constexpr (!std::is_same_v<Info, VkShaderCreateInfoEXT>) {
    // The handles of a deferred call are written later.
    if (result != VK_OPERATION_DEFERRED_KHR) remember_libraries(device, batch, objects);
  }
  return result;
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
      {"vkCreateShaderModule", PFN_vkCreateShaderModule{create_one<&Device::modules>}},
      {"vkDestroyShaderModule", PFN_vkDestroyShaderModule{destroy_one<&Device::modules>}},
      {"vkCreateDescriptorSetLayout",
       PFN_vkCreateDescriptorSetLayout{create_one<&Device::set_layouts>}},
      {"vkDestroyDescriptorSetLayout",
       PFN_vkDestroyDescriptorSetLayout{destroy_one<&Device::set_layouts>}},
      {"vkCreatePipelineLayout", PFN_vkCreatePipelineLayout{create_one<&Device::layouts>}},
      {"vkDestroyPipelineLayout", PFN_vkDestroyPipelineLayout{destroy_one<&Device::layouts>}},
      {"vkDestroyPipeline", PFN_vkDestroyPipeline{destroy_one<&Device::libraries>}},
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
