// The layer's state for each instance and device.
#pragma once

#include <vulkan/vulkan.h>

#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>

#include "library/layer/gate.h"
#include "library/layer/handle_table.h"
#include "library/layer/layouts.h"
#include "library/layer/messengers.h"

namespace spvet::layer {

struct Instance {
  template <class Function>
  Function next(const char* name) const {
    return reinterpret_cast<Function>(next_address(handle, name));
  }

  VkInstance handle = VK_NULL_HANDLE;
  PFN_vkGetInstanceProcAddr next_address = nullptr;
  // Looked up at creation: later, the loader answers with the top of the chain, not the next link.
  PFN_vkDestroyInstance next_destroy = nullptr;
  PFN_vkGetPhysicalDeviceProperties next_properties = nullptr;
  PFN_vkGetPhysicalDeviceProperties2 next_properties2 = nullptr;
  PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR next_matrices = nullptr;
  PFN_vkGetPhysicalDeviceCooperativeMatrixPropertiesNV next_matrices_nv = nullptr;
  PFN_vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV next_flexible_matrices =
      nullptr;
  PFN_vkGetPhysicalDeviceCooperativeVectorPropertiesNV next_vectors = nullptr;
  PFN_vkCreateDebugUtilsMessengerEXT next_create_messenger = nullptr;
  PFN_vkDestroyDebugUtilsMessengerEXT next_destroy_messenger = nullptr;
  uint32_t application_version = VK_API_VERSION_1_0;
  Messengers messengers;
};

// The objects of one type, and their commands, which are too frequent to look up by name.
template <class Handle, class Record, class Create>
struct Tracked : HandleTable<Handle, Record> {
  Create next_create = nullptr;
  void(VKAPI_PTR* next_destroy)(VkDevice, Handle, const VkAllocationCallbacks*) = nullptr;
};

struct Device {
  Device(api::DeviceHandle described, const Messengers& messengers)
      : gate(std::move(described), messengers) {}

  template <class Function>
  Function next(const char* name) const {
    return reinterpret_cast<Function>(next_address(handle, name));
  }

  VkDevice handle = VK_NULL_HANDLE;
  PFN_vkGetDeviceProcAddr next_address = nullptr;
  Tracked<VkShaderModule, ShaderModule, PFN_vkCreateShaderModule> modules;
  Tracked<VkDescriptorSetLayout, const Layout, PFN_vkCreateDescriptorSetLayout> set_layouts;
  Tracked<VkPipelineLayout, const Layout, PFN_vkCreatePipelineLayout> layouts;
  Tracked<VkPipeline, const Parts, std::nullptr_t> libraries;
  bool takes_glsl = false;
  Gate gate;
};

// Keyed by the loader's dispatch table, which a physical device shares with its instance.
template <class State>
class Registry {
 public:
  // Never destroyed, since an application's own static destructors may still call Vulkan.
  static Registry& get() {
    alignas(Registry) static std::byte storage[sizeof(Registry)];
    static auto* const registry = new (storage) Registry;
    return *registry;
  }

  void add(std::unique_ptr<State> state) {
    const std::lock_guard lock(mutex_);
    const void* key = key_of(state->handle);
    states_[key] = std::move(state);
  }

  State& of(const void* handle) const {
    const std::shared_lock lock(mutex_);
    return *states_.at(key_of(handle));
  }

  std::unique_ptr<State> remove(const void* handle) {
    const std::lock_guard lock(mutex_);
    return std::move(states_.extract(key_of(handle)).mapped());
  }

  template <class Visit>
  void for_each(Visit visit) const {
    const std::shared_lock lock(mutex_);
    for (const auto& [key, state] : states_) visit(*state);
  }

 private:
  static const void* key_of(const void* handle) { return *static_cast<const void* const*>(handle); }

  mutable std::shared_mutex mutex_;
  std::map<const void*, std::unique_ptr<State>> states_;
};

using Instances = Registry<Instance>;
using Devices = Registry<Device>;

}  // namespace spvet::layer
