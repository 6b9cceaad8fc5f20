// What the layer makes of the device's features and limits, and of specialization.
#include <algorithm>

#include "tests/api/device_shaders.h"
#include "tests/layer/fake_driver.h"
#include "tests/layer/pipeline_maker.h"

namespace spvet::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// "small" fits any device, and "large" none.
Words two_entry_points() {
  return as_spirv_1_0(assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %small "small" OpEntryPoint GLCompute %large "large"
      OpExecutionMode %small LocalSize 1 1 1 OpExecutionMode %large LocalSize 65536 1 1
      %void = OpTypeVoid %fn = OpTypeFunction %void
      %small = OpFunction %void None %fn %a = OpLabel OpReturn OpFunctionEnd
      %large = OpFunction %void None %fn %b = OpLabel OpReturn OpFunctionEnd)"));
}

class OnAFakeDevice : public OnAFakeDriver {
 protected:
  void set(const char* variable, const char* value) {
    setenv(variable, value, 1);
    open_device(nullptr);
  }

  // Of a call that made its object or not, and what it printed.
  static std::string summary(bool was_made) {
    const std::string text = log();
    if (!was_made) return text.starts_with("spvet: error: ") ? "refused" : text;
    if (text.empty()) return "silent";
    return text.starts_with("spvet: warning: ") ? "warned" : text;
  }

  std::string of_module(const Words& words) { return summary(admits(words)); }

  std::string of_pipeline(const VkPipelineShaderStageCreateInfo& stage) {
    const VkComputePipelineCreateInfo infos[] = {{.stage = stage}};
    return summary(create(COMMAND(vkCreateComputePipelines), infos) == "x");
  }

  // Chained code and a shader object must agree.
  std::string of_code(const Words& words, const VkSpecializationInfo* values,
                      const char* name = "main") {
    Code code(words);
    code.stage.pName = code.object.pName = name;
    code.stage.pSpecializationInfo = code.object.pSpecializationInfo = values;
    VkDescriptorSetLayout its_set = PipelineMaker{device, layer.pfnGetDeviceProcAddr}.set();
    code.object.setLayoutCount = 1;
    code.object.pSetLayouts = &its_set;
    std::string found = of_pipeline(code.stage);
    EXPECT_EQ(summary(create({code.object}) == "x"), found);
    return found;
  }

  // The module itself must draw no report.
  std::string of_use(const Words& words, const VkSpecializationInfo* values,
                     const char* name = "main") {
    EXPECT_EQ(of_module(words), "silent");
    auto* const module = some_handle<VkShaderModule>();
    std::string found = of_pipeline({.stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                     .module = module,
                                     .pName = name,
                                     .pSpecializationInfo = values});
    COMMAND(vkDestroyShaderModule)(device, module, nullptr);
    return found;
  }

  const Words longs = declaring_shader("OpCapability Int64");
};

TEST_F(OnAFakeDevice, AMissingFeatureIsAWarningEachTimeUntilItIsDenied) {
  EXPECT_TRUE(admits(longs));
  EXPECT_EQ(log(),
            "spvet: warning: vkCreateShaderModule, instruction 2: needs shaderInt64 for the "
            "capability Int64; Fake lacks it; help: Enable that on devices that have it, and give "
            "the others a variant without. [device-capability] "
            "[VUID-VkShaderModuleCreateInfo-pCode-08740]\n");
  EXPECT_EQ(of_module(longs), "warned");
  set("SPVET_LAYER_DENY", "core");
  EXPECT_EQ(of_module(longs), "warned");
  for (const char* name : {"08740", "device-capability", "device"}) {
    set("SPVET_LAYER_DENY", name);
    EXPECT_EQ(of_module(longs), "refused") << name;
  }
  set("SPVET_LAYER_ACTION", "report");
  EXPECT_TRUE(admits(longs));
  EXPECT_THAT(log(), StartsWith("spvet: error: "));
  set("SPVET_LAYER_ALLOW", "device");
  EXPECT_EQ(of_module(longs), "silent");
}

TEST_F(OnAFakeDevice, AFeatureIsEnabledInEitherWayAndTheCacheKnowsWhether) {
  const VkPhysicalDeviceFeatures2 features{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, nullptr, {.shaderInt64 = VK_TRUE}};
  open_device(&features);
  EXPECT_EQ(of_module(longs), "silent");
  open_device(nullptr);
  EXPECT_EQ(of_module(longs), "warned");
  open_device(nullptr, "VK_KHR_swapchain", &features.features);
  EXPECT_EQ(of_module(longs), "silent");
}

TEST_F(OnAFakeDevice, AnExtensionMayBeTheFeature) {
  fake_version = VK_API_VERSION_1_2;
  const Words layered = declaring_shader("OpCapability ShaderLayer", 5);
  open_device(nullptr);
  EXPECT_EQ(of_module(layered), "warned");
  open_device(nullptr, VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME);
  EXPECT_EQ(of_module(layered), "silent");
}

TEST_F(OnAFakeDevice, TheDriverIsAskedOnlyForThePropertiesThatItHas) {
  EXPECT_EQ(of_module(declaring_shader("OpCapability GroupNonUniformVote", 3)), "silent");
  EXPECT_EQ(of_module(declaring_shader("OpCapability GroupNonUniformQuad", 3)), "warned");
  constexpr auto kFloats = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES;
  EXPECT_THAT(asked_properties, Not(Contains(kFloats)));
  open_device(nullptr, VK_KHR_SHADER_FLOAT_CONTROLS_EXTENSION_NAME);
  EXPECT_THAT(asked_properties, Contains(kFloats));
  fake_version = VK_API_VERSION_1_0;
  asked_properties.clear();
  open_device(nullptr);
  EXPECT_THAT(asked_properties, testing::IsEmpty());
}

TEST_F(OnAFakeDevice, AMatrixMustHaveAShapeThatTheDriverLists) {
  fake_version = VK_API_VERSION_1_3;
  VkPhysicalDeviceVulkan12Features model{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  model.vulkanMemoryModel = VK_TRUE;
  const VkPhysicalDeviceCooperativeMatrixFeaturesKHR matrices{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, &model, VK_TRUE};
  open_device(&matrices, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME);
  EXPECT_EQ(of_code(matrix_shader(kFakeMatrixSize), nullptr), "silent");
  EXPECT_EQ(of_code(matrix_shader(kFakeMatrixSize + 1), nullptr), "warned");
}

TEST_F(OnAFakeDevice, ValuesCountWithTheCodeAndWithAModule) {
  const OneValue fits{{kWidthId, 0, 4}, kFakeWidth};
  const OneValue too_wide{{kWidthId, 0, 4}, kFakeWidth + 1};
  const OneValue empty_array{{kLengthId, 0, 4}, 1};
  const OneValue too_short{{kLengthId, 0, 2}, 2};
  const OneValue outside{{kLengthId, 2, 4}, 2};
  for (const std::string fault : {"warned", "refused"}) {
    EXPECT_EQ(of_code(adjustable_shader(kFakeWidth + 1), &fits.info), "silent");
    EXPECT_EQ(of_code(adjustable_shader(kFakeWidth + 1), nullptr), fault);
    for (const OneValue* bad : {&too_wide, &empty_array, &too_short, &outside}) {
      EXPECT_EQ(of_code(adjustable_shader(), &bad->info), fault);
      EXPECT_EQ(of_use(adjustable_shader(), &bad->info), fault);
    }
    EXPECT_EQ(of_use(shader(), &outside.info), fault);
    set("SPVET_LAYER_DENY", "device");
  }
}

TEST_F(OnAFakeDevice, ADefaultIsJudgedOnlyOnceAPipelineKeepsIt) {
  const OneValue narrow{{kWidthId, 0, 4}, 1};
  const OneValue longer{{kLengthId, 0, 4}, 2};
  const OneValue unrelated{{99, 0, 4}, 1};
  for (const std::string fault : {"warned", "refused"}) {
    EXPECT_EQ(of_use(adjustable_shader(kFakeWidth + 1), &narrow.info), "silent");
    EXPECT_EQ(of_use(adjustable_shader(kFakeWidth + 1), &unrelated.info), fault);
    EXPECT_EQ(of_use(adjustable_shader(1, 1), &longer.info), "silent");
    EXPECT_EQ(of_use(adjustable_shader(1, 1), nullptr), fault);
    // Under the handle of the module before.
    EXPECT_EQ(of_use(adjustable_shader(), nullptr), "silent");
    set("SPVET_LAYER_DENY", "device");
  }
}

TEST_F(OnAFakeDevice, ABadDefaultHidesNoMissingFeature) {
  EXPECT_TRUE(admits(adjustable_shader(1, 1, true)));
  const std::string text = log();
  EXPECT_THAT(text, HasSubstr("needs shaderFloat64"));
  EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 1);
}

TEST_F(OnAFakeDevice, AStagesFeatureIsMissingWhateverItsValues) {
  const Words storing = as_spirv_1_0(assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "main" OpDecorate %value SpecId 1 OpDecorate %block BufferBlock
      OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0 OpMemberDecorate %block 0 Offset 0
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %block = OpTypeStruct %uint
      %to_block = OpTypePointer Uniform %block %to_uint = OpTypePointer Uniform %uint
      %data = OpVariable %to_block Uniform %zero = OpConstant %uint 0 %value = OpSpecConstant %uint 1
      %main = OpFunction %void None %fn %entry = OpLabel %word = OpAccessChain %to_uint %data %zero
      OpStore %word %zero OpReturn OpFunctionEnd)"));
  const OneValue other{{1, 0, 4}, 2};
  EXPECT_EQ(of_module(storing), "silent");
  const VkPipelineShaderStageCreateInfo stage{.stage = VK_SHADER_STAGE_VERTEX_BIT,
                                              .module = some_handle<VkShaderModule>(),
                                              .pName = "main",
                                              .pSpecializationInfo = &other.info};
  const VkGraphicsPipelineCreateInfo infos[] = {{.stageCount = 1, .pStages = &stage}};
  EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), infos), "x");
  EXPECT_THAT(log(), HasSubstr("needs vertexPipelineStoresAndAtomics"));
}

TEST_F(OnAFakeDevice, ARequiredSubgroupSizeReplacesTheDevices) {
  fake_version = VK_API_VERSION_1_3;
  setenv("SPVET_LAYER_ALLOW", "device-capability,device-extension", 1);
  open_device(nullptr, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME);
  Code code(matrix_shader(kFakeMatrixSize, 16));
  EXPECT_EQ(
      create(COMMAND(vkCreateComputePipelines), {VkComputePipelineCreateInfo{.stage = code.stage}}),
      "x");
  EXPECT_THAT(log(), HasSubstr("08987"));
  const VkPipelineShaderStageRequiredSubgroupSizeCreateInfo size{
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO, nullptr, 16};
  code.info.pNext = &size;
  EXPECT_EQ(
      create(COMMAND(vkCreateComputePipelines), {VkComputePipelineCreateInfo{.stage = code.stage}}),
      "x");
  EXPECT_THAT(log(), Not(HasSubstr("08987")));
}

TEST_F(OnAFakeDevice, OnlyTheEntryPointInUseCounts) {
  for (const std::string fault : {"warned", "refused"}) {
    EXPECT_EQ(of_use(two_entry_points(), nullptr, "small"), "silent");
    EXPECT_EQ(of_use(two_entry_points(), nullptr, "large"), fault);
    EXPECT_EQ(of_code(two_entry_points(), nullptr, "small"), "silent");
    EXPECT_EQ(of_code(two_entry_points(), nullptr, "large"), fault);
    set("SPVET_LAYER_DENY", "device");
  }
}

TEST_F(OnAFakeDevice, AFaultOfTheModuleKeepsItsOwnLevel) {
  set("SPVET_LAYER_ALLOW", "device");
  EXPECT_EQ(of_code(invalid.words, nullptr), "refused");
  unsetenv("SPVET_LAYER_ALLOW");
  set("SPVET_LAYER_DENY", "device");
  set("SPVET_LAYER_WARN", "core");
  EXPECT_EQ(of_code(invalid.words, nullptr), "warned");
  set("SPVET_LAYER_ALLOW", "core");
  EXPECT_EQ(of_code(invalid.words, nullptr), "silent");
}

}  // namespace
}  // namespace spvet::test
