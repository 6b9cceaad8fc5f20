// The layer over a fake driver, for the commands and features that Mesa's software driver lacks.
#include <dlfcn.h>
#include <sys/wait.h>
#include <vulkan/vk_layer.h>

#include <map>

#include "tests/layer/fixture.h"

namespace spvet::test {
namespace {

// What the fake driver hands out: like the loader's objects, they start with a table's address.
struct Dispatchable {
  const void* table = this;
} fake_instance, fake_device;

int driver_calls = 0;

template <class... Parameters>
VkResult count_call(Parameters... /*ignored*/) {
  ++driver_calls;
  return VK_SUCCESS;
}

template <class Function>
PFN_vkVoidFunction erased(Function function) {
  return reinterpret_cast<PFN_vkVoidFunction>(function);
}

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
      {"vkGetPhysicalDeviceProperties",
       erased<PFN_vkGetPhysicalDeviceProperties>(
           [](auto, auto* found) { found->apiVersion = VK_API_VERSION_1_1; })},
      {"vkDestroyInstance", erased<PFN_vkDestroyInstance>([](auto, auto) {})},
      {"vkDestroyDevice", erased<PFN_vkDestroyDevice>([](auto, auto) {})},
      {"vkCreateShaderModule", erased<PFN_vkCreateShaderModule>(count_call)},
      {"vkCreateComputePipelines", erased<PFN_vkCreateComputePipelines>(count_call)},
      {"vkCreateGraphicsPipelines", erased<PFN_vkCreateGraphicsPipelines>(count_call)},
#ifdef VK_EXT_shader_object
      {"vkCreateShadersEXT", erased<PFN_vkCreateShadersEXT>(count_call)},
#endif
      {"vkCreateRayTracingPipelinesKHR", erased<PFN_vkCreateRayTracingPipelinesKHR>(count_call)}};
  const auto found = commands.find(name);
  return found == commands.end() ? nullptr : found->second;
}

struct Code {
  explicit Code(Words its_words) : words(std::move(its_words)) {}

  Words words;
  VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                .codeSize = words.size() * sizeof(uint32_t),
                                .pCode = words.data()};
  VkPipelineShaderStageCreateInfo stage{.pNext = &info, .pName = "main"};
};

#define COMMAND(name) reinterpret_cast<PFN_##name>(layer.pfnGetDeviceProcAddr(device, #name))
#define INSTANCE_COMMAND(name) \
  reinterpret_cast<PFN_##name>(layer.pfnGetInstanceProcAddr(instance, #name))

class OnAFakeDriver : public LayerEnvironment {
 protected:
  OnAFakeDriver() {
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

  void open_device(const void* features, const char* extension = "VK_KHR_swapchain") {
    if (device != VK_NULL_HANDLE) COMMAND(vkDestroyDevice)(device, nullptr);
    VkLayerDeviceLink link{nullptr, fake_address, fake_address};
    VkLayerDeviceCreateInfo links{
        VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO, features, VK_LAYER_LINK_INFO, {&link}};
    const VkDeviceCreateInfo info{
        .pNext = &links, .enabledExtensionCount = 1, .ppEnabledExtensionNames = &extension};
    INSTANCE_COMMAND(vkCreateDevice)
    (reinterpret_cast<VkPhysicalDevice>(instance), &info, nullptr, &device);
  }

  // `create` makes two objects.
  template <class Object = VkPipeline, class Create>
  static bool reaches_driver(Create create) {
    Object objects[] = {reinterpret_cast<Object>(&fake_device),
                        reinterpret_cast<Object>(&fake_device)};
    driver_calls = 0;
    const VkResult result = create(objects);
    EXPECT_EQ(result, driver_calls == 1 ? VK_SUCCESS : VK_ERROR_VALIDATION_FAILED_EXT);
    EXPECT_EQ(objects[0] == VK_NULL_HANDLE, driver_calls == 0);
    return driver_calls == 1;
  }

  bool admits(Words words) const {
    const Code code(std::move(words));
    return reaches_driver<VkShaderModule>([&](VkShaderModule* made) {
      return COMMAND(vkCreateShaderModule)(device, &code.info, nullptr, made);
    });
  }

  void* library = dlopen(SPVET_LAYER, RTLD_NOW);
  VkNegotiateLayerInterface layer{.sType = LAYER_NEGOTIATE_INTERFACE_STRUCT,
                                  .loaderLayerInterfaceVersion = 2};
  VkInstance instance = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
  Code valid{shader()};
  Code invalid{invalid_shader()};
};

TEST_F(OnAFakeDriver, EveryStageOfEveryPipelineIsChecked) {
  for (const Code* last : {&valid, &invalid}) {
    const VkPipelineShaderStageCreateInfo stages[] = {valid.stage, last->stage};
    const VkComputePipelineCreateInfo compute[] = {{.stage = stages[0]}, {.stage = stages[1]}};
    const VkGraphicsPipelineCreateInfo graphics[] = {{}, {.stageCount = 2, .pStages = stages}};
    const VkRayTracingPipelineCreateInfoKHR rays[] = {{}, {.stageCount = 2, .pStages = stages}};
    EXPECT_EQ(last == &valid, reaches_driver([&](VkPipeline* made) {
                return COMMAND(vkCreateComputePipelines)(device, {}, 2, compute, nullptr, made);
              }));
    EXPECT_EQ(last == &valid, reaches_driver([&](VkPipeline* made) {
                return COMMAND(vkCreateGraphicsPipelines)(device, {}, 2, graphics, nullptr, made);
              }));
    EXPECT_EQ(last == &valid, reaches_driver([&](VkPipeline* made) {
                return COMMAND(vkCreateRayTracingPipelinesKHR)(device, {}, {}, 2, rays, nullptr,
                                                               made);
              }));
#ifdef VK_EXT_shader_object
    const VkShaderCreateInfoEXT shaders[] = {
        {.codeType = VK_SHADER_CODE_TYPE_BINARY_EXT, .codeSize = 4, .pCode = "blob"},
        {.codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
         .codeSize = last->info.codeSize,
         .pCode = last->info.pCode}};
    EXPECT_EQ(last == &valid, reaches_driver<VkShaderEXT>([&](VkShaderEXT* made) {
                return COMMAND(vkCreateShadersEXT)(device, 2, shaders, nullptr, made);
              }));
#endif
  }
}

TEST_F(OnAFakeDriver, StagesThatVulkanIgnoresAreNotRead) {
  VkGraphicsPipelineLibraryCreateInfoEXT part{
      VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT};
  const VkGraphicsPipelineCreateInfo info{
      .pNext = &part, .stageCount = 1, .pStages = &invalid.stage};
  const auto create = [&](VkPipeline* made) {
    return COMMAND(vkCreateGraphicsPipelines)(device, {}, 1, &info, nullptr, made);
  };
  part.flags = VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
  EXPECT_TRUE(reaches_driver(create));
  part.flags = VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;
  EXPECT_FALSE(reaches_driver(create));
}

TEST_F(OnAFakeDriver, Maintenance5sFlagsSayWhetherAPipelineIsALibrary) {
  struct {
    uint32_t type = 1000470005;
    const void* next = nullptr;
    uint64_t flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
  } wider;
  VkGraphicsPipelineCreateInfo info{.pNext = &wider, .stageCount = 1, .pStages = &invalid.stage};
  const auto create = [&](VkPipeline* made) {
    return COMMAND(vkCreateGraphicsPipelines)(device, {}, 1, &info, nullptr, made);
  };
  EXPECT_TRUE(reaches_driver(create));
  wider.flags = 0;
  info.flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
  EXPECT_FALSE(reaches_driver(create));
}

TEST_F(OnAFakeDriver, ACommandThatTheDriverLacksStaysMissing) {
  EXPECT_EQ(COMMAND(vkCreateRayTracingPipelinesNV), nullptr);
}

TEST_F(OnAFakeDriver, AnOlderDeviceLimitsTheVersionUnlessItHasTheExtension) {
  Words newer = assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "main" %void = OpTypeVoid %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)");
  newer[1] = 0x00010400;
  EXPECT_FALSE(admits(newer));
  open_device(nullptr, "VK_KHR_spirv_1_4");
  EXPECT_TRUE(admits(newer));
}

TEST_F(OnAFakeDriver, AFeatureNewerThanTheHeadersCounts) {
  Words counting = assembled(R"(OpCapability Shader OpCapability Int64 OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "main" %void = OpTypeVoid %fn = OpTypeFunction %void
      %long = OpTypeInt 64 0 %one = OpConstant %long 1 %main = OpFunction %void None %fn
      %entry = OpLabel %bits = OpBitCount %long %one OpReturn OpFunctionEnd)");
  counting[1] = 0x00010000;
  struct {
    uint32_t type = 1000584000;
    const void* next = nullptr;
    VkBool32 maintenance9 = VK_FALSE;
  } features;
  open_device(&features);
  EXPECT_FALSE(admits(counting));
  features.maintenance9 = VK_TRUE;
  open_device(&features);
  EXPECT_TRUE(admits(counting));
}

TEST_F(OnAFakeDriver, GlslPassesOnlyWhereTheDeviceTakesIt) {
  const Words text(8, 0x20202020);
  EXPECT_FALSE(admits(text));
  open_device(nullptr, "VK_NV_glsl_shader");
  EXPECT_TRUE(admits(text));
  EXPECT_FALSE(admits(invalid.words));
}

TEST_F(OnAFakeDriver, TheCacheIsSavedIfTheProgramExitsWithItsDeviceAlive) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) std::exit(admits(valid.words) ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(exists(folder / "spvet/layer.cache"));
}

}  // namespace
}  // namespace spvet::test
