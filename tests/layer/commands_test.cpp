// Which code the layer finds in each command, and by which options it judges it.
#include "tests/layer/fake_driver.h"

namespace spvet::test {
namespace {

using testing::HasSubstr;

class InEveryCommand : public OnAFakeDriver {
 protected:
  // One compute shader stands for every stage, and has no layout.
  InEveryCommand() {
    setenv("SPVET_LAYER_ALLOW", "stage-conflict,descriptor-missing", 1);
    open_device(nullptr);
  }

  // Each command is asked for three objects. The second holds `code`, and `chain` if it is a
  // pipeline.
  void expect_of_pipelines(const Code& code, const std::string& letters,
                           const void* chain = nullptr) {
    const VkPipelineShaderStageCreateInfo stages[] = {valid.stage, code.stage};
    const VkComputePipelineCreateInfo compute[] = {
        {.stage = valid.stage}, {.pNext = chain, .stage = code.stage}, {.stage = valid.stage}};
    const VkGraphicsPipelineCreateInfo graphics[] = {
        {}, {.pNext = chain, .stageCount = 2, .pStages = stages}, {}};
    const VkRayTracingPipelineCreateInfoKHR rays[] = {
        {}, {.pNext = chain, .stageCount = 2, .pStages = stages}, {}};
    const VkRayTracingPipelineCreateInfoNV rays_nv[] = {
        {}, {.pNext = chain, .stageCount = 2, .pStages = stages}, {}};
    const VkExecutionGraphPipelineCreateInfoAMDX nodes[] = {
        {}, {.pNext = chain, .stageCount = 2, .pStages = stages}, {}};
    VkShaderModuleCreateInfo graph_code = code.info;
    graph_code.pNext = chain;
    const VkDataGraphPipelineShaderModuleCreateInfoARM graph{
        .sType = VK_STRUCTURE_TYPE_DATA_GRAPH_PIPELINE_SHADER_MODULE_CREATE_INFO_ARM,
        .pNext = &graph_code,
        .pName = "main"};
    const VkDataGraphPipelineCreateInfoARM graphs[] = {{}, {.pNext = &graph}, {}};
    EXPECT_EQ(create(COMMAND(vkCreateComputePipelines), compute), letters);
    EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), graphics), letters);
    EXPECT_EQ(create(COMMAND(vkCreateRayTracingPipelinesKHR), rays, VK_NULL_HANDLE), letters);
    EXPECT_EQ(create(COMMAND(vkCreateRayTracingPipelinesNV), rays_nv), letters);
    EXPECT_EQ(create(COMMAND(vkCreateExecutionGraphPipelinesAMDX), nodes), letters);
    EXPECT_EQ(create(COMMAND(vkCreateDataGraphPipelinesARM), graphs, VK_NULL_HANDLE), letters);
    EXPECT_EQ(result, letters == "xxx" ? VK_SUCCESS : VK_ERROR_VALIDATION_FAILED_EXT);
  }

  void expect_of_all(const Code& code, const std::string& letters) {
    expect_of_pipelines(code, letters);
    const VkShaderCreateInfoEXT shaders[] = {
        {.codeType = VK_SHADER_CODE_TYPE_BINARY_EXT, .codeSize = 4, .pCode = "blob"},
        code.object,
        valid.object};
    EXPECT_EQ(create(shaders), letters);
    EXPECT_EQ(admits(code.words), letters == "xxx");
  }
};

TEST_F(InEveryCommand, OnlyTheObjectWithInvalidCodeFails) {
  expect_of_all(valid, "xxx");
  EXPECT_EQ(log(), "");
  expect_of_all(invalid, "x-x");
  EXPECT_THAT(log(), AllOf(HasSubstr("vkCreateDataGraphPipelinesARM, pipeline 1, entry point main"),
                           HasSubstr("vkCreateShadersEXT, shader 1, entry point main")));
}

TEST_F(InEveryCommand, ASwappedModuleIsRefusedWhateverTheSettings) {
  const Code code(swapped(valid.words));
  expect_of_all(code, "x-x");
  setenv("SPVET_LAYER_ACTION", "report", 1);
  setenv("SPVET_LAYER_ALLOW", "strict", 1);
  open_device(nullptr);
  expect_of_all(invalid, "xxx");
  expect_of_all(code, "x-x");
  log();
  EXPECT_FALSE(admits(code.words));
  EXPECT_EQ(log(),
            "spvet: error: vkCreateShaderModule: the module's bytes are swapped; Vulkan takes "
            "words in the host's byte order [byte-order]\n");
}

TEST_F(InEveryCommand, CodeIsNotReadIfBinariesReplaceIt) {
  VkPipelineBinaryInfoKHR binaries{VK_STRUCTURE_TYPE_PIPELINE_BINARY_INFO_KHR};
  expect_of_pipelines(invalid, "x-x", &binaries);
  binaries.binaryCount = 1;
  invalid.info.codeSize = SIZE_MAX / 2;
  expect_of_pipelines(invalid, "xxx", &binaries);
}

TEST_F(OnAFakeDriver, StagesThatVulkanIgnoresAreNotRead) {
  VkGraphicsPipelineLibraryCreateInfoEXT part{
      VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT};
  const VkGraphicsPipelineCreateInfo infos[] = {
      {.pNext = &part, .stageCount = 1, .pStages = &invalid.stage}};
  part.flags = VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
  EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), infos), "x");
  part.flags = VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;
  EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), infos), "-");
}

TEST_F(OnAFakeDriver, Maintenance5sFlagsSayWhetherAPipelineIsALibrary) {
  VkPipelineCreateFlags2CreateInfo wider{VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO,
                                         nullptr, VK_PIPELINE_CREATE_2_LIBRARY_BIT_KHR};
  VkGraphicsPipelineCreateInfo infos[] = {
      {.pNext = &wider, .stageCount = 1, .pStages = &invalid.stage}};
  EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), infos), "x");
  wider.flags = 0;
  infos[0].flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
  EXPECT_EQ(create(COMMAND(vkCreateGraphicsPipelines), infos), "-");
}

TEST_F(OnAFakeDriver, AnEntryPointsNameStaysText) {
  invalid.object.pName = "a\n::error::\x1b[2J\xd8\x9c";
  EXPECT_EQ(create({invalid.object}), "-");
  EXPECT_THAT(log(), HasSubstr("entry point a?::error::?[2J??, "));
}

TEST_F(OnAFakeDriver, ACommandThatTheDriverLacksStaysMissing) {
  missing_command = "vkCreateRayTracingPipelinesNV";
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

TEST_F(OnAFakeDriver, AFeatureCountsOnlyIfItIsOn) {
  Words counting = assembled(R"(OpCapability Shader OpCapability Int64 OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "main" %void = OpTypeVoid %fn = OpTypeFunction %void
      %long = OpTypeInt 64 0 %one = OpConstant %long 1 %main = OpFunction %void None %fn
      %entry = OpLabel %bits = OpBitCount %long %one OpReturn OpFunctionEnd)");
  counting[1] = 0x00010000;
  VkPhysicalDeviceMaintenance9FeaturesKHR features{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_9_FEATURES_KHR};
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
  EXPECT_FALSE(admits(swapped(valid.words)));
}

TEST_F(OnAFakeDriver, DescriptorsAreAlignedAsTheDeviceSays) {
  fake_version = VK_API_VERSION_1_3;
  open_device(nullptr, VK_EXT_DESCRIPTOR_HEAP_EXTENSION_NAME);
  EXPECT_TRUE(admits(heap_shader(kFakeSamplerBytes)));
  EXPECT_FALSE(admits(heap_shader(kFakeSamplerBytes / 2)));
  EXPECT_THAT(log(), HasSubstr("[offset-misaligned]"));
}

}  // namespace
}  // namespace spvet::test
