// The layer over a fake driver, for the commands and features that Mesa's software driver lacks.
#pragma once

#include <dlfcn.h>
#include <vulkan/vk_layer.h>

#include <atomic>
#include <bit>
#include <map>
#include <optional>

#include "tests/layer/fixture.h"

namespace spvet::test {

// What the fake driver hands out: like the loader's objects, they start with a table's address.
struct Dispatchable {
  const void* table = this;
};
inline Dispatchable fake_instance, fake_device;

constexpr VkDeviceSize kFakeSamplerBytes = 16;
constexpr uint32_t kFakeWidth = 512;   // of a workgroup
constexpr uint32_t kFakeBuffers = 32;  // of a stage
constexpr uint32_t kFakeMatrixSize = 16;

// What the driver saw of the last call.
struct DriverCall {
  const void* infos = nullptr;
  VkDeferredOperationKHR operation = VK_NULL_HANDLE;
  std::vector<uint64_t> flags;
  std::vector<int32_t> parents;
};
inline thread_local std::optional<DriverCall> driver_call;

template <class Object>
Object some_handle() {
  return reinterpret_cast<Object>(&fake_device);
}

inline bool gives_one_handle = true;

template <class Object>
Object next_handle() {
  static std::atomic<uintptr_t> last = 0;
  return gives_one_handle ? some_handle<Object>() : std::bit_cast<Object>(++last);
}

// It has compiled no pipeline before, and takes no binary shader that is empty.
template <class Info, class Object>
VkResult fake_create(uint32_t count, const Info* infos, Object* made) {
  EXPECT_NE(count, 0U);
  driver_call = DriverCall{infos};
  VkResult result = VK_SUCCESS;
  for (const Info& info : std::span(infos, count)) {
    driver_call->flags.push_back(info.flags);
    if constexpr (requires { info.basePipelineIndex; }) {
      driver_call->parents.push_back(info.basePipelineIndex);
    }
    bool fails = false;
    if constexpr (std::is_same_v<Object, VkShaderEXT>) {
      fails = info.codeSize == 0;
      if (fails) result = VK_INCOMPATIBLE_SHADER_BINARY_EXT;
    } else if constexpr (std::is_same_v<Object, VkPipeline>) {
      fails = (info.flags & VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT) != 0;
      if (fails) result = VK_PIPELINE_COMPILE_REQUIRED;
    }
    *made++ = fails ? VK_NULL_HANDLE : next_handle<Object>();
  }
  return result;
}

constexpr auto kFakeOne = [](auto, auto info, auto, auto made) {
  return fake_create(1, info, made);
};
constexpr auto kFakeDestroy = [](auto, auto, auto) {};
constexpr auto kFakePipelines = [](auto, auto, auto count, auto infos, auto, auto made) {
  return fake_create(count, infos, made);
};
constexpr auto kFakeDeferrable = [](auto, auto operation, auto, auto count, auto infos, auto,
                                    auto made) {
  const VkResult result = fake_create(count, infos, made);
  driver_call->operation = operation;
  return operation != VK_NULL_HANDLE ? VK_OPERATION_DEFERRED_KHR : result;
};

inline uint32_t fake_version = 0;
inline std::vector<VkStructureType> asked_properties;

inline void fake_properties(VkPhysicalDevice /*device*/, VkPhysicalDeviceProperties* found) {
  *found = {.apiVersion = fake_version,
            .deviceName = "Fake",
            .limits = {.maxPushConstantsSize = 128,
                       .maxBoundDescriptorSets = 4,
                       .maxPerStageDescriptorUniformBuffers = kFakeBuffers,
                       .maxPerStageDescriptorStorageBuffers = kFakeBuffers,
                       .maxPerStageResources = 128,
                       .maxDescriptorSetUniformBuffers = 128,
                       .maxDescriptorSetStorageBuffers = 128,
                       .maxVertexInputAttributes = 16,
                       .maxVertexOutputComponents = 64,
                       .maxFragmentInputComponents = 64,
                       .maxFragmentOutputAttachments = 4,
                       .maxFragmentCombinedOutputResources = 4,
                       .maxComputeWorkGroupInvocations = kFakeWidth,
                       .maxComputeWorkGroupSize = {kFakeWidth, 1, 1}}};
}

inline void fake_properties2(VkPhysicalDevice device, VkPhysicalDeviceProperties2* found) {
  fake_properties(device, &found->properties);
  asked_properties.clear();
  for (auto* link = static_cast<VkBaseOutStructure*>(found->pNext); link != nullptr;
       link = link->pNext) {
    asked_properties.push_back(link->sType);
    if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT) {
      auto* heap = reinterpret_cast<VkPhysicalDeviceDescriptorHeapPropertiesEXT*>(link);
      heap->samplerDescriptorSize = heap->samplerDescriptorAlignment = kFakeSamplerBytes;
    } else if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES) {
      *reinterpret_cast<VkPhysicalDeviceSubgroupProperties*>(link) = {
          link->sType, link->pNext, 32, VK_SHADER_STAGE_COMPUTE_BIT,
          VK_SUBGROUP_FEATURE_BASIC_BIT | VK_SUBGROUP_FEATURE_VOTE_BIT};
    } else if (link->sType == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR) {
      reinterpret_cast<VkPhysicalDeviceCooperativeMatrixPropertiesKHR*>(link)
          ->cooperativeMatrixSupportedStages = VK_SHADER_STAGE_COMPUTE_BIT;
    }
  }
}

inline VkResult fake_matrices(VkPhysicalDevice /*device*/, uint32_t* count,
                              VkCooperativeMatrixPropertiesKHR* shapes) {
  constexpr auto kFloat = VK_COMPONENT_TYPE_FLOAT32_KHR;
  *count = 1;
  if (shapes != nullptr) {
    *shapes = {
        shapes->sType, nullptr, kFakeMatrixSize, kFakeMatrixSize, kFakeMatrixSize,      kFloat,
        kFloat,        kFloat,  kFloat,          VK_FALSE,        VK_SCOPE_SUBGROUP_KHR};
  }
  return VK_SUCCESS;
}

inline std::string missing_command;

template <class Function>
PFN_vkVoidFunction erased(Function function) {
  return reinterpret_cast<PFN_vkVoidFunction>(function);
}

#define FAKE(name, ...) \
  { #name, erased < PFN_##name>(__VA_ARGS__) }

template <class Handle>
PFN_vkVoidFunction fake_address(Handle /*handle*/, const char* name) {
  static const std::map<std::string, PFN_vkVoidFunction> commands = {
      {"vkCreateInstance", erased<PFN_vkCreateInstance>([](auto, auto, VkInstance* made) {
         *made = reinterpret_cast<VkInstance>(&fake_instance);
         return VK_SUCCESS;
       })},
      {"vkCreateDevice", erased<PFN_vkCreateDevice>([](auto, auto, auto, VkDevice* made) {
         *made = reinterpret_cast<VkDevice>(&fake_device);
         return VK_SUCCESS;
       })},
      {"vkDestroyInstance", erased<PFN_vkDestroyInstance>([](auto, auto) {})},
      {"vkDestroyDevice", erased<PFN_vkDestroyDevice>([](auto, auto) {})},
      FAKE(vkGetPhysicalDeviceProperties, fake_properties),
      FAKE(vkGetPhysicalDeviceProperties2, fake_properties2),
      FAKE(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR, fake_matrices),
      FAKE(vkCreateShaderModule, kFakeOne),
      FAKE(vkCreateDescriptorSetLayout, kFakeOne),
      FAKE(vkCreatePipelineLayout, kFakeOne),
      FAKE(vkDestroyShaderModule, kFakeDestroy),
      FAKE(vkDestroyDescriptorSetLayout, kFakeDestroy),
      FAKE(vkDestroyPipelineLayout, kFakeDestroy),
      FAKE(vkDestroyPipeline, kFakeDestroy),
      FAKE(vkCreateShadersEXT, [](auto, auto count, auto infos, auto,
                                  auto made) { return fake_create(count, infos, made); }),
      FAKE(vkCreateComputePipelines, kFakePipelines),
      FAKE(vkCreateGraphicsPipelines, kFakePipelines),
      FAKE(vkCreateRayTracingPipelinesNV, kFakePipelines),
      FAKE(vkCreateExecutionGraphPipelinesAMDX, kFakePipelines),
      FAKE(vkCreateRayTracingPipelinesKHR, kFakeDeferrable),
      FAKE(vkCreateDataGraphPipelinesARM, kFakeDeferrable)};
  if (name == missing_command) return nullptr;
  const auto found = commands.find(name);
  return found == commands.end() ? nullptr : found->second;
}

#define COMMAND(name) reinterpret_cast<PFN_##name>(layer.pfnGetDeviceProcAddr(device, #name))
#define INSTANCE_COMMAND(name) \
  reinterpret_cast<PFN_##name>(layer.pfnGetInstanceProcAddr(instance, #name))

class OnAFakeDriver : public LayerEnvironment {
 protected:
  OnAFakeDriver() {
    fake_version = VK_API_VERSION_1_1;
    gives_one_handle = true;
    missing_command.clear();
    reinterpret_cast<PFN_vkNegotiateLoaderLayerInterfaceVersion>(
        dlsym(library, "vkNegotiateLoaderLayerInterfaceVersion"))(&layer);
    VkLayerInstanceLink link{nullptr, fake_address};
    VkLayerInstanceCreateInfo links{
        VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO, nullptr, VK_LAYER_LINK_INFO, {&link}};
    const VkApplicationInfo application{.apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{.pNext = &links, .pApplicationInfo = &application};
    INSTANCE_COMMAND(vkCreateInstance)(&info, nullptr, &instance);
    open_device(nullptr);
    testing::internal::CaptureStderr();
  }

  ~OnAFakeDriver() override {
    testing::internal::GetCapturedStderr();
    COMMAND(vkDestroyDevice)(device, nullptr);
    INSTANCE_COMMAND(vkDestroyInstance)(instance, nullptr);
    dlclose(library);
  }

  void open_device(const void* features, const char* extension = "VK_KHR_swapchain",
                   const VkPhysicalDeviceFeatures* core_features = nullptr) {
    if (device != VK_NULL_HANDLE) COMMAND(vkDestroyDevice)(device, nullptr);
    VkLayerDeviceLink link{nullptr, fake_address, fake_address};
    VkLayerDeviceCreateInfo links{
        VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO, features, VK_LAYER_LINK_INFO, {&link}};
    const VkDeviceCreateInfo info{.pNext = &links,
                                  .enabledExtensionCount = 1,
                                  .ppEnabledExtensionNames = &extension,
                                  .pEnabledFeatures = core_features};
    INSTANCE_COMMAND(vkCreateDevice)
    (reinterpret_cast<VkPhysicalDevice>(instance), &info, nullptr, &device);
  }

  // A letter for each object, 'x' if it was made and '-' if not. Sets `result`.
  template <class Object, class Create>
  std::string outcome(size_t count, Create create) {
    std::vector<Object> objects(count, reinterpret_cast<Object>(&fake_instance));
    driver_call.reset();
    result = create(objects.data());
    std::string letters;
    for (Object object : objects) {
      letters += object == VK_NULL_HANDLE ? '-' : object == some_handle<Object>() ? 'x' : '?';
    }
    return letters;
  }

  template <class Info, size_t kCount, class Command, class... Leading>
  std::string create(Command command, const Info (&infos)[kCount], Leading... leading) {
    return outcome<VkPipeline>(kCount, [&](VkPipeline* made) {
      return command(device, leading..., VK_NULL_HANDLE, kCount, infos, nullptr, made);
    });
  }

  template <size_t kCount>
  std::string create(const VkShaderCreateInfoEXT (&infos)[kCount]) {
    return outcome<VkShaderEXT>(kCount, [&](VkShaderEXT* made) {
      return COMMAND(vkCreateShadersEXT)(device, kCount, infos, nullptr, made);
    });
  }

  bool admits(Words words) {
    const Code code(std::move(words));
    const std::string letter = outcome<VkShaderModule>(1, [&](VkShaderModule* made) {
      return COMMAND(vkCreateShaderModule)(device, &code.info, nullptr, made);
    });
    EXPECT_EQ(letter, driver_call ? "x" : "-");
    EXPECT_EQ(result, driver_call ? VK_SUCCESS : VK_ERROR_VALIDATION_FAILED_EXT);
    return driver_call.has_value();
  }

  // Since it was last asked.
  static std::string log() {
    std::string text = testing::internal::GetCapturedStderr();
    testing::internal::CaptureStderr();
    return text;
  }

  VkResult result = VK_RESULT_MAX_ENUM;
  void* library = dlopen(SPVET_LAYER, RTLD_NOW);
  VkNegotiateLayerInterface layer{.sType = LAYER_NEGOTIATE_INTERFACE_STRUCT,
                                  .loaderLayerInterfaceVersion = 2};
  VkInstance instance = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
  Code valid{shader()};
  Code invalid{invalid_shader()};
};

}  // namespace spvet::test
