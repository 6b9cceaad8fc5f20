// The layer between the real loader and Mesa's software driver.
#include <fstream>
#include <thread>

#include "tests/api/device_shaders.h"
#include "tests/layer/fixture.h"
#include "tests/layer/pipeline_maker.h"
#include "tests/vulkan_host/compute_host.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNull;
using testing::NotNull;
using testing::StartsWith;
using vulkan::ComputeHost;

constexpr uint32_t kSeven[8] = {7};

template <class Action>
bool is_refused(Action action) {
  try {
    action();
    return false;
  } catch (const vulkan::Failure& failure) {
    EXPECT_EQ(failure.result, VK_ERROR_VALIDATION_FAILED_EXT) << failure.what();
    return true;
  }
}

class OnMesa : public LayerEnvironment {
 protected:
  bool refuses(const Words& code) const {
    return is_refused([&] { ComputeHost(setup).load(code); });
  }

  std::string counts_of_a_run() const {
    setenv("SPVET_LAYER_STATS", "1", 1);
    return errors_of([&] { EXPECT_EQ(ComputeHost(setup).run(shader(), kSeven)[0], 21U); });
  }

  std::vector<std::string> messages;
  vulkan::Setup setup{.with_layer = true, .messages = &messages};
};

TEST_F(OnMesa, AValidShaderGivesItsResultAndASecondRunHitsTheCache) {
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: 1 modules, 0 from the cache, 0 invalid\n"));
  EXPECT_TRUE(exists(folder / "spvet/layer.cache"));
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: 1 modules, 1 from the cache, 0 invalid\n"));
  EXPECT_THAT(messages, ElementsAre());

  std::ofstream(folder / "spvet/layer.cache", std::ios::app) << "damage";
  EXPECT_THAT(counts_of_a_run(), HasSubstr(" 0 from the cache"));
  setenv("SPVET_LAYER_CACHE", "off", 1);
  EXPECT_THAT(counts_of_a_run(), HasSubstr(" 0 from the cache"));
  setenv("SPVET_LAYER_CACHE", folder.c_str(), 1);
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: warning: cannot use"));
}

TEST_F(OnMesa, AnInvalidShaderIsRefusedAndReportedToTheMessenger) {
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }), Not(HasSubstr("spvet")));
  EXPECT_THAT(messages, ElementsAre(StartsWith("result-type: vkCreateShaderModule, instruction 24: "
                                               "the result type of OpFMul is u32")));
}

TEST_F(OnMesa, AMessageHasTheModulesNamesItsLineAndAdvice) {
  Words words = assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
      %file = OpString "##[a].comp" OpName %late "late"
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %one = OpConstant %uint 1
      %main = OpFunction %void None %fn %entry = OpLabel OpLine %file 7 0
      %sum = OpIAdd %uint %late %one %late = OpIAdd %uint %one %one OpReturn OpFunctionEnd)");
  words[1] = 0x00010000;
  EXPECT_TRUE(refuses(words));
  EXPECT_THAT(messages, ElementsAre(testing::AllOf(HasSubstr(", instruction 14 at ##?a].comp:7: "),
                                                   HasSubstr("%late "), HasSubstr("; help: "))));
}

TEST_F(OnMesa, WithoutAMessengerReportsGoToStandardError) {
  setup.messages = nullptr;
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }),
              HasSubstr("spvet: error: vkCreateShaderModule, instruction 24: "));
}

TEST_F(OnMesa, CodeChainedIntoAPipelineIsChecked) {
  const VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT libraries{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT, nullptr, VK_TRUE};
  setup.features = &libraries;
  setup.extensions = {"VK_KHR_pipeline_library", "VK_EXT_graphics_pipeline_library"};
  const ComputeHost host(setup);
  EXPECT_EQ(host.run(shader(), kSeven, 1, true)[0], 21U);
  EXPECT_TRUE(is_refused([&] { host.run(invalid_shader(), kSeven, 1, true); }));
  EXPECT_THAT(messages,
              ElementsAre(HasSubstr("vkCreateComputePipelines, pipeline 0, entry point main")));
}

TEST_F(OnMesa, ASwappedModuleIsRefusedEvenInReportMode) {
  setenv("SPVET_LAYER_ACTION", "report", 1);
  EXPECT_TRUE(is_refused([&] { ComputeHost(setup).run(swapped(shader()), kSeven); }));
  EXPECT_THAT(messages, ElementsAre(StartsWith("byte-order: vkCreateShaderModule: ")));
}

TEST_F(OnMesa, TheVersionAndTheFeaturesDecideEvenWithAWarmCache) {
  EXPECT_FALSE(refuses(shader("OpIMul", 4)));
  setup.api_version = VK_API_VERSION_1_0;
  EXPECT_TRUE(refuses(shader("OpIMul", 4)));
  setup.extensions = {"VK_KHR_relaxed_block_layout"};
  EXPECT_FALSE(refuses(shader("OpIMul", 4)));

  setup.api_version = VK_API_VERSION_1_2;
  const VkPhysicalDeviceVulkan12Features scalar{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .scalarBlockLayout = VK_TRUE};
  setup.features = &scalar;
  EXPECT_FALSE(refuses(shader("OpIMul", 8)));
  setup.features = nullptr;
  EXPECT_TRUE(refuses(shader("OpIMul", 8)));
}

TEST_F(OnMesa, AFeatureMustBeEnabledAndNotJustSupported) {
  const Words longs = declaring_shader("OpCapability Int64");
  const VkPhysicalDeviceFeatures2 features{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, nullptr, {.shaderInt64 = VK_TRUE}};
  setup.features = &features;
  EXPECT_FALSE(refuses(longs));
  EXPECT_THAT(messages, ElementsAre());
  setup.features = nullptr;
  EXPECT_EQ(ComputeHost(setup).run(longs, kSeven)[0], 7U);
  EXPECT_THAT(messages, ElementsAre(AllOf(StartsWith("VUID-VkShaderModuleCreateInfo-pCode-08740"),
                                          HasSubstr("Int64; llvmpipe"))));
  setenv("SPVET_LAYER_DENY", "device", 1);
  EXPECT_TRUE(refuses(longs));
}

TEST_F(OnMesa, ThePropertiesAreTheDriversAndALimitWaitsForThePipeline) {
  setenv("SPVET_LAYER_DENY", "device", 1);
  const ComputeHost host(setup);
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(host.physical_device(), &properties);
  const uint32_t widest = properties.limits.maxComputeWorkGroupSize[0];
  host.load(declaring_shader("OpCapability GroupNonUniformBallot", 3));
  host.load(adjustable_shader(widest + 1));
  host.run(adjustable_shader(widest), kSeven);
  EXPECT_THAT(messages, ElementsAre());
  EXPECT_TRUE(is_refused([&] { host.run(adjustable_shader(widest + 1), kSeven); }));
  EXPECT_THAT(messages, testing::Contains(StartsWith(
                            "VUID-RuntimeSpirv-x-06429: vkCreateComputePipelines, pipeline 0")));
}

TEST_F(OnMesa, TheUserCanLetAModuleThrough) {
  setenv("SPVET_LAYER_ACTION", "report", 1);
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_EQ(messages.size(), 1U);

  setenv("SPVET_LAYER_ACTION", "refsue", 1);
  setenv("SPVET_LAYER_ALLOW", "no-such-rule", 1);
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }),
              AllOf(HasSubstr("'refsue'; expected refuse or report"), HasSubstr("'no-such-rule'")));

  unsetenv("SPVET_LAYER_ACTION");
  unsetenv("SPVET_LAYER_ALLOW");
  setenv("SPVET_LAYER_WARN", "operand-type, result-type", 1);
  messages.clear();
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_EQ(messages.size(), 2U);
}

TEST_F(OnMesa, ThreadsShareADevice) {
  const ComputeHost host(setup);
  const Words valid = shader();
  const Words invalid = invalid_shader();
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 200; ++round) {
        EXPECT_FALSE(is_refused([&] { host.load(valid); }));
        EXPECT_TRUE(is_refused([&] { host.load(invalid); }));
      }
    });
  }
  threads.clear();
  EXPECT_EQ(messages.size(), 800U);
}

TEST_F(OnMesa, ThreadsMakePipelines) {
  setenv("SPVET_LAYER_DENY", "pipeline,device", 1);
  const ComputeHost host(setup);
  make_pipelines_on_threads({host.device(), vkGetDeviceProcAddr}, 4, 10);
  EXPECT_THAT(messages, testing::Contains(HasSubstr("[descriptor-type]")).Times(40));
}

TEST_F(OnMesa, StagesMustMatchInAPipelineAndAcrossLibraries) {
  setenv("SPVET_LAYER_DENY", "pipeline", 1);
  VkPhysicalDeviceDynamicRenderingFeatures rendering{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES, nullptr, VK_TRUE};
  const VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT libraries{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT, &rendering,
      VK_TRUE};
  setup.features = &libraries;
  setup.extensions = {"VK_KHR_pipeline_library", "VK_EXT_graphics_pipeline_library"};
  const ComputeHost host(setup);
  const PipelineMaker make{host.device(), vkGetDeviceProcAddr};
  VkPipelineLayout layout = make.layout();
  for (const int components : {4, 2}) {
    const StageInfos stages = {
        stage_of(VK_SHADER_STAGE_VERTEX_BIT, make.module(passing_shader("Vertex", components))),
        stage_of(VK_SHADER_STAGE_FRAGMENT_BIT, make.module(passing_shader("Fragment", 4)))};
    EXPECT_EQ(make.was_made(make.graphics(stages, layout)), components == 4);
    const std::vector<VkPipeline> parts = {
        make.library(kInputPart, {}, layout), make.library(kVertexPart, {stages[0]}, layout),
        make.library(kFragmentPart, {stages[1]}, layout), make.library(kOutputPart, {}, layout)};
    for (const auto& stage : stages) make.destroy(stage.module);
    EXPECT_EQ(make.was_made(make.link(parts, layout)), components == 4);
    for (VkPipeline part : parts) EXPECT_TRUE(make.was_made(part));
  }
  make.destroy(layout);
  const auto mismatch = StartsWith(
      "VUID-RuntimeSpirv-OpEntryPoint-08743: vkCreateGraphicsPipelines, pipeline 0, fragment "
      "stage");
  EXPECT_THAT(messages, ElementsAre(mismatch, mismatch));
}

#define HOST_COMMAND(name) reinterpret_cast<PFN_##name>(vkGetDeviceProcAddr(host.device(), #name))

class OnRecentMesa : public OnMesa {
 protected:
  void SetUp() override {
    if (getenv("SPVET_RECENT_MESA") == nullptr) GTEST_SKIP() << "part of layer.recent_mesa";
  }
};

// Compute shaders that use no descriptor need no layout.
Words empty_shader() {
  return assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
      %void = OpTypeVoid %fn = OpTypeFunction %void %main = OpFunction %void None %fn
      %entry = OpLabel OpReturn OpFunctionEnd)");
}

TEST_F(OnRecentMesa, ShaderObjectsAreChecked) {
  const VkPhysicalDeviceShaderObjectFeaturesEXT objects{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT, nullptr, VK_TRUE};
  setup.features = &objects;
  setup.extensions = {VK_EXT_SHADER_OBJECT_EXTENSION_NAME};
  const ComputeHost host(setup);
  const Code invalid(invalid_shader());
  const Code valid(empty_shader());
  const Code reversed(swapped(valid.words));
  const VkShaderCreateInfoEXT infos[] = {invalid.object, valid.object, reversed.object};
  VkShaderEXT made[3];
  EXPECT_EQ(HOST_COMMAND(vkCreateShadersEXT)(host.device(), 3, infos, nullptr, made),
            VK_ERROR_VALIDATION_FAILED_EXT);
  EXPECT_THAT(made, ElementsAre(IsNull(), NotNull(), IsNull()));
  EXPECT_THAT(messages, ElementsAre(StartsWith("result-type: vkCreateShadersEXT, shader 0"),
                                    StartsWith("byte-order: vkCreateShadersEXT, shader 2")));
  HOST_COMMAND(vkDestroyShaderEXT)(host.device(), made[1], nullptr);
}

TEST_F(OnRecentMesa, LinkedShaderObjectsMustMatch) {
  setenv("SPVET_LAYER_DENY", "pipeline", 1);
  const VkPhysicalDeviceShaderObjectFeaturesEXT objects{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT, nullptr, VK_TRUE};
  setup.features = &objects;
  setup.extensions = {VK_EXT_SHADER_OBJECT_EXTENSION_NAME};
  const ComputeHost host(setup);
  for (const int components : {4, 2}) {
    const Code vertex(passing_shader("Vertex", components));
    const Code fragment(passing_shader("Fragment", 4));
    VkShaderCreateInfoEXT infos[] = {vertex.object, fragment.object};
    infos[0].stage = VK_SHADER_STAGE_VERTEX_BIT;
    infos[0].nextStage = infos[1].stage = VK_SHADER_STAGE_FRAGMENT_BIT;
    infos[0].flags = infos[1].flags = VK_SHADER_CREATE_LINK_STAGE_BIT_EXT;
    VkShaderEXT made[2];
    EXPECT_EQ(HOST_COMMAND(vkCreateShadersEXT)(host.device(), 2, infos, nullptr, made),
              components == 4 ? VK_SUCCESS : VK_ERROR_VALIDATION_FAILED_EXT);
    for (VkShaderEXT one : made) HOST_COMMAND(vkDestroyShaderEXT)(host.device(), one, nullptr);
  }
  EXPECT_THAT(messages, ElementsAre(HasSubstr("[input-unwritten]")));
}

TEST_F(OnRecentMesa, TheValidPipelinesOfABatchAreMade) {
  setup.extensions = {VK_KHR_MAINTENANCE_5_EXTENSION_NAME};
  const VkPhysicalDeviceMaintenance5Features chaining{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_5_FEATURES, nullptr, VK_TRUE};
  setup.features = &chaining;
  const ComputeHost host(setup);
  const VkPipelineLayoutCreateInfo empty{VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO};
  VkPipelineLayout layout = VK_NULL_HANDLE;
  ASSERT_EQ(vkCreatePipelineLayout(host.device(), &empty, nullptr, &layout), VK_SUCCESS);
  const Code valid(empty_shader());
  const Code reversed(swapped(valid.words));
  constexpr auto kType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO;
  const VkComputePipelineCreateInfo infos[] = {
      {.sType = kType, .stage = reversed.stage, .layout = layout},
      {.sType = kType, .stage = valid.stage, .layout = layout}};
  VkPipeline made[2];
  EXPECT_EQ(vkCreateComputePipelines(host.device(), VK_NULL_HANDLE, 2, infos, nullptr, made),
            VK_ERROR_VALIDATION_FAILED_EXT);
  EXPECT_THAT(made, ElementsAre(IsNull(), NotNull()));
  vkDestroyPipeline(host.device(), made[1], nullptr);
  vkDestroyPipelineLayout(host.device(), layout, nullptr);
}

TEST_F(OnRecentMesa, AMatrixMustHaveAShapeThatTheDriverLists) {
  VkPhysicalDeviceVulkan12Features model{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  model.vulkanMemoryModel = VK_TRUE;
  const VkPhysicalDeviceCooperativeMatrixFeaturesKHR matrices{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, &model, VK_TRUE};
  setup.features = &matrices;
  setup.extensions = {VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME};
  setenv("SPVET_LAYER_DENY", "device", 1);
  const ComputeHost host(setup);
  host.run(matrix_shader(8), kSeven);
  EXPECT_TRUE(is_refused([&] { host.run(matrix_shader(7), kSeven); }));
  EXPECT_THAT(messages,
              ElementsAre(StartsWith("VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10163")));
}

TEST_F(OnRecentMesa, DescriptorsAreAlignedAsTheDeviceSays) {
  VkPhysicalDeviceShaderUntypedPointersFeaturesKHR untyped{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR, nullptr, VK_TRUE};
  const VkPhysicalDeviceDescriptorHeapFeaturesEXT heaps{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT, &untyped, VK_TRUE};
  setup.features = &heaps;
  setup.extensions = {VK_EXT_DESCRIPTOR_HEAP_EXTENSION_NAME, VK_KHR_MAINTENANCE_5_EXTENSION_NAME,
                      VK_KHR_SHADER_UNTYPED_POINTERS_EXTENSION_NAME};
  const ComputeHost host(setup);
  VkPhysicalDeviceDescriptorHeapPropertiesEXT heap{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT};
  VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &heap};
  vkGetPhysicalDeviceProperties2(host.physical_device(), &properties);
  EXPECT_FALSE(is_refused([&] { host.load(heap_shader(heap.samplerDescriptorAlignment)); }));
  EXPECT_TRUE(is_refused([&] { host.load(heap_shader(heap.samplerDescriptorAlignment / 2)); }));
  EXPECT_THAT(messages, ElementsAre(HasSubstr("[offset-misaligned]")));
}

}  // namespace
}  // namespace spvet::test
