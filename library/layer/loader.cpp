// Takes the layer's place in the loader's chains of instance and device commands.
#include <vulkan/vk_layer.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "engine/base/compiler.h"
#include "library/layer/chain.h"
#include "library/layer/device_description.h"
#include "library/layer/hooks.h"
#include "library/layer/objects.h"

namespace spvet::layer {
namespace {

// Returns this layer's link, and leaves the next layer's in its place, as the loader requires.
template <class LayerInfo>
auto take_link(const void* chain, VkStructureType type) {
  const auto* info = find_in_chain<LayerInfo>(chain, type);
  while (info->function != VK_LAYER_LINK_INFO) info = find_in_chain<LayerInfo>(info->pNext, type);
  const auto link = *info->u.pLayerInfo;
  const_cast<LayerInfo*>(info)->u.pLayerInfo = link.pNext;
  return link;
}

void look_up_next_commands(Instance& instance,
                           PFN_GetPhysicalDeviceProcAddr next_physical_address) {
  const auto look_up = [&]<class Function>(Function& function, const char* name) {
    function = instance.next<Function>(name);
  };
  // The loader has another way to the commands that are newer than it is.
  const auto look_up_recent = [&]<class Function>(Function& function, const char* name) {
    look_up(function, name);
    if (function == nullptr && next_physical_address != nullptr)
      function = reinterpret_cast<Function>(next_physical_address(instance.handle, name));
  };
  look_up(instance.next_destroy, "vkDestroyInstance");
  look_up(instance.next_properties, "vkGetPhysicalDeviceProperties");
  look_up(instance.next_properties2, instance.application_version >= VK_API_VERSION_1_1
                                         ? "vkGetPhysicalDeviceProperties2"
                                         : "vkGetPhysicalDeviceProperties2KHR");
  look_up_recent(instance.next_matrices, "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR");
  look_up_recent(instance.next_matrices_nv, "vkGetPhysicalDeviceCooperativeMatrixPropertiesNV");
  look_up_recent(instance.next_flexible_matrices,
                 "vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV");
  look_up_recent(instance.next_vectors, "vkGetPhysicalDeviceCooperativeVectorPropertiesNV");
  look_up(instance.next_create_messenger, "vkCreateDebugUtilsMessengerEXT");
  look_up(instance.next_destroy_messenger, "vkDestroyDebugUtilsMessengerEXT");
}

void look_up_next_commands(Device& device) {
  const auto look_up = [&]<class Function>(Function& function, const char* name) {
    function = device.next<Function>(name);
  };
  look_up(device.modules.next_create, "vkCreateShaderModule");
  look_up(device.modules.next_destroy, "vkDestroyShaderModule");
  look_up(device.set_layouts.next_create, "vkCreateDescriptorSetLayout");
  look_up(device.set_layouts.next_destroy, "vkDestroyDescriptorSetLayout");
  look_up(device.layouts.next_create, "vkCreatePipelineLayout");
  look_up(device.layouts.next_destroy, "vkDestroyPipelineLayout");
  look_up(device.libraries.next_destroy, "vkDestroyPipeline");
}

VKAPI_ATTR VkResult VKAPI_CALL create_instance(const VkInstanceCreateInfo* info,
                                               const VkAllocationCallbacks* allocator,
                                               VkInstance* handle) try {
  auto instance = std::make_unique<Instance>();
  const VkLayerInstanceLink link = take_link<VkLayerInstanceCreateInfo>(
      info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
  instance->next_address = link.pfnNextGetInstanceProcAddr;
  if (info->pApplicationInfo != nullptr) {
    instance->application_version =
        std::max(info->pApplicationInfo->apiVersion, VK_API_VERSION_1_0);
  }
  const VkResult result =
      instance->next<PFN_vkCreateInstance>("vkCreateInstance")(info, allocator, handle);
  if (result != VK_SUCCESS) return result;
  instance->handle = *handle;
  look_up_next_commands(*instance, link.pfnNextGetPhysicalDeviceProcAddr);
  Instances::get().add(std::move(instance));
  return VK_SUCCESS;
} catch (const std::bad_alloc&) {
  return VK_ERROR_OUT_OF_HOST_MEMORY;
}

VKAPI_ATTR void VKAPI_CALL destroy_instance(VkInstance handle,
                                            const VkAllocationCallbacks* allocator) {
  if (handle == VK_NULL_HANDLE) return;
  Instances::get().remove(handle)->next_destroy(handle, allocator);
}

VKAPI_ATTR void VKAPI_CALL destroy_messenger(VkInstance handle, VkDebugUtilsMessengerEXT messenger,
                                             const VkAllocationCallbacks* allocator) {
  Instance& instance = Instances::get().of(handle);
  instance.messengers.remove(messenger);
  instance.next_destroy_messenger(handle, messenger, allocator);
}

VKAPI_ATTR VkResult VKAPI_CALL create_messenger(VkInstance handle,
                                                const VkDebugUtilsMessengerCreateInfoEXT* info,
                                                const VkAllocationCallbacks* allocator,
                                                VkDebugUtilsMessengerEXT* messenger) try {
  Instance& instance = Instances::get().of(handle);
  const VkResult result = instance.next_create_messenger(handle, info, allocator, messenger);
  if (result == VK_SUCCESS) instance.messengers.add(*messenger, *info);
  return result;
} catch (const std::bad_alloc&) {
  destroy_messenger(handle, *messenger, allocator);
  return VK_ERROR_OUT_OF_HOST_MEMORY;
}

VKAPI_ATTR VkResult VKAPI_CALL create_device(VkPhysicalDevice physical_handle,
                                             const VkDeviceCreateInfo* info,
                                             const VkAllocationCallbacks* allocator,
                                             VkDevice* handle) try {
  const Instance& instance = Instances::get().of(physical_handle);
  auto device = std::make_unique<Device>(describe_device(instance, physical_handle, *info),
                                         instance.messengers);
  const VkLayerDeviceLink link =
      take_link<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
  const auto next = reinterpret_cast<PFN_vkCreateDevice>(
      link.pfnNextGetInstanceProcAddr(instance.handle, "vkCreateDevice"));
  const VkResult result = next(physical_handle, info, allocator, handle);
  if (result != VK_SUCCESS) return result;
  device->handle = *handle;
  device->next_address = link.pfnNextGetDeviceProcAddr;
  look_up_next_commands(*device);
  device->takes_glsl = enables(*info, VK_NV_GLSL_SHADER_EXTENSION_NAME);
  Devices::get().add(std::move(device));
  return VK_SUCCESS;
} catch (const std::invalid_argument&) {
  return VK_ERROR_INITIALIZATION_FAILED;
} catch (const std::bad_alloc&) {
  return VK_ERROR_OUT_OF_HOST_MEMORY;
}

VKAPI_ATTR void VKAPI_CALL destroy_device(VkDevice handle, const VkAllocationCallbacks* allocator) {
  if (handle == VK_NULL_HANDLE) return;
  const std::unique_ptr<Device> device = Devices::get().remove(handle);
  device->gate.finish();
  device->next<PFN_vkDestroyDevice>("vkDestroyDevice")(handle, allocator);
}

// Many programs exit without destroying their device.
SPVET_AT_UNLOAD void finish_remaining_devices() {
  Devices::get().for_each([](Device& device) { device.gate.finish(); });
}

PFN_vkVoidFunction find_hook(std::span<const Hook> hooks, const char* name) {
  for (const Hook& hook : hooks) {
    if (std::strcmp(hook.name, name) == 0) return hook.function;
  }
  return nullptr;
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL device_address(VkDevice handle, const char* name);

PFN_vkVoidFunction find_device_hook(const char* name) {
  const Hook own[] = {{"vkGetDeviceProcAddr", device_address}, {"vkDestroyDevice", destroy_device}};
  const PFN_vkVoidFunction hook = find_hook(own, name);
  return hook != nullptr ? hook : find_hook(code_hooks(), name);
}

// A command that nothing below the layer has must stay missing.
PFN_vkVoidFunction over(PFN_vkVoidFunction next, PFN_vkVoidFunction hook) {
  return next != nullptr && hook != nullptr ? hook : next;
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL device_address(VkDevice handle, const char* name) {
  return over(Devices::get().of(handle).next<PFN_vkVoidFunction>(name), find_device_hook(name));
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL instance_address(VkInstance handle, const char* name) {
  const Hook always[] = {{"vkGetInstanceProcAddr", instance_address},
                         {"vkGetDeviceProcAddr", device_address},
                         {"vkCreateInstance", create_instance},
                         {"vkDestroyInstance", destroy_instance},
                         {"vkCreateDevice", create_device}};
  const Hook debug_utils[] = {{"vkCreateDebugUtilsMessengerEXT", create_messenger},
                              {"vkDestroyDebugUtilsMessengerEXT", destroy_messenger}};
  PFN_vkVoidFunction hook = find_hook(always, name);
  if (hook != nullptr || handle == VK_NULL_HANDLE) return hook;
  hook = find_hook(debug_utils, name);
  return over(Instances::get().of(handle).next<PFN_vkVoidFunction>(name),
              hook != nullptr ? hook : find_device_hook(name));
}

}  // namespace
}  // namespace spvet::layer

SPVET_EXPORTED VKAPI_ATTR VkResult VKAPI_CALL
vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* pVersionStruct) {
  constexpr uint32_t kVersion = 2;
  if (pVersionStruct->loaderLayerInterfaceVersion < kVersion) return VK_ERROR_INITIALIZATION_FAILED;
  pVersionStruct->loaderLayerInterfaceVersion = kVersion;
  pVersionStruct->pfnGetInstanceProcAddr = spvet::layer::instance_address;
  pVersionStruct->pfnGetDeviceProcAddr = spvet::layer::device_address;
  pVersionStruct->pfnGetPhysicalDeviceProcAddr = nullptr;
  return VK_SUCCESS;
}
