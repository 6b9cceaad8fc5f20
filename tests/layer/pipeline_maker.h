// Makes pipelines and what they are built from, on any driver.
#pragma once

#include <thread>

#include "tests/api/device_shaders.h"
#include "tests/layer/fixture.h"

namespace spvet::test {

// It copies a float vector from location 0 to location 0, between arrays whose length is the
// constant kLengthId if it `has_arrays`.
inline Words passing_shader(const std::string& model, int components, bool has_arrays = false) {
  const auto when = [](bool holds, const char* text) { return std::string(holds ? text : ""); };
  return as_spirv_1_0(assembled(
      "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint " + model +
      R"( %main "main" %in %out )" +
      when(model == "Fragment", "OpExecutionMode %main OriginUpperLeft") +
      " OpDecorate %in Location 0 OpDecorate %out Location 0 " +
      when(has_arrays, "OpDecorate %length SpecId 2") +
      R"( %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32 %uint = OpTypeInt 32 0 )" +
      (has_arrays ? "%vector" : "%data") + " = OpTypeVector %float " + std::to_string(components) +
      when(has_arrays, " %length = OpSpecConstant %uint 1 %data = OpTypeArray %vector %length") +
      R"(
      %to_in = OpTypePointer Input %data %to_out = OpTypePointer Output %data
      %in = OpVariable %to_in Input %out = OpVariable %to_out Output
      %main = OpFunction %void None %fn %entry = OpLabel OpCopyMemory %out %in OpReturn OpFunctionEnd)"));
}

// One entry point that reads a push constant and a storage buffer at binding 0 of that set.
inline Words reading_shader(const std::string& model, int set) {
  return as_spirv_1_0(assembled(
      "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint " + model +
      R"( %main "main" )" + (model == "Fragment" ? "OpExecutionMode %main OriginUpperLeft" : "") +
      " OpDecorate %data DescriptorSet " + std::to_string(set) + R"( OpDecorate %data Binding 0
      OpDecorate %data NonWritable OpDecorate %block BufferBlock OpMemberDecorate %block 0 Offset 0
      OpDecorate %pushed Block OpMemberDecorate %pushed 0 Offset 0
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0
      %block = OpTypeStruct %uint %to_block = OpTypePointer Uniform %block
      %pushed = OpTypeStruct %uint %to_pushed = OpTypePointer PushConstant %pushed
      %data = OpVariable %to_block Uniform %push = OpVariable %to_pushed PushConstant
      %main = OpFunction %void None %fn %entry = OpLabel %one = OpLoad %block %data
      %other = OpLoad %pushed %push OpReturn OpFunctionEnd)"));
}

struct OneValue {
  VkSpecializationMapEntry entry;
  uint32_t value;
  VkSpecializationInfo info{1, &entry, sizeof value, &value};
};

using StageInfos = std::vector<VkPipelineShaderStageCreateInfo>;

inline VkPipelineShaderStageCreateInfo stage_of(VkShaderStageFlagBits bit, VkShaderModule module,
                                                const VkSpecializationInfo* values = nullptr) {
  return {
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, bit, module, "main", values};
}

// Enough to draw triangles from one attribute, into no attachment.
struct Drawing {
  VkVertexInputBindingDescription binding{0, 16};
  VkVertexInputAttributeDescription attribute{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT};
  VkPipelineVertexInputStateCreateInfo input{
      VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      nullptr,
      0,
      1,
      &binding,
      1,
      &attribute};
  VkPipelineInputAssemblyStateCreateInfo assembly{
      VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, nullptr, 0,
      VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
  VkViewport viewport{0, 0, 1, 1, 0, 1};
  VkRect2D scissor{{}, {1, 1}};
  VkPipelineViewportStateCreateInfo viewports{
      VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
  VkPipelineRasterizationStateCreateInfo raster{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo samples{
      VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, nullptr, 0, VK_SAMPLE_COUNT_1_BIT};
  VkPipelineDepthStencilStateCreateInfo depth{
      VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO};
  VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                    .pVertexInputState = &input,
                                    .pInputAssemblyState = &assembly,
                                    .pViewportState = &viewports,
                                    .pRasterizationState = &raster,
                                    .pMultisampleState = &samples,
                                    .pDepthStencilState = &depth};
};

constexpr auto kInputPart = VK_GRAPHICS_PIPELINE_LIBRARY_VERTEX_INPUT_INTERFACE_BIT_EXT;
constexpr auto kVertexPart = VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT;
constexpr auto kFragmentPart = VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;
constexpr auto kOutputPart = VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_OUTPUT_INTERFACE_BIT_EXT;

// An object that is not made is null.
struct PipelineMaker {
#define SPVET_CALL(name) reinterpret_cast<PFN_##name>(address(device, #name))
  VkShaderModule module(const Words& words) const {
    const Code code(words);
    VkShaderModule made = VK_NULL_HANDLE;
    SPVET_CALL(vkCreateShaderModule)(device, &code.info, nullptr, &made);
    return made;
  }

  // With binding 0.
  VkDescriptorSetLayout set(VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                            VkShaderStageFlags stages = VK_SHADER_STAGE_ALL, uint32_t count = 1,
                            VkDescriptorSetLayoutCreateFlags flags = 0) const {
    const VkDescriptorSetLayoutBinding binding{0, type, count, stages};
    const VkDescriptorSetLayoutCreateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                               nullptr, flags, 1, &binding};
    VkDescriptorSetLayout made = VK_NULL_HANDLE;
    SPVET_CALL(vkCreateDescriptorSetLayout)(device, &info, nullptr, &made);
    return made;
  }

  // With a word of push constants for those stages.
  VkPipelineLayout layout(const std::vector<VkDescriptorSetLayout>& sets = {},
                          VkShaderStageFlags pushed_to = VK_SHADER_STAGE_ALL) const {
    const VkPushConstantRange range{pushed_to, 0, 4};
    const VkPipelineLayoutCreateInfo info{VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          nullptr,
                                          0,
                                          size_of(sets),
                                          sets.data(),
                                          1,
                                          &range};
    VkPipelineLayout made = VK_NULL_HANDLE;
    SPVET_CALL(vkCreatePipelineLayout)(device, &info, nullptr, &made);
    return made;
  }

  VkPipeline compute(const VkPipelineShaderStageCreateInfo& stage, VkPipelineLayout its_layout,
                     const void* chain = nullptr) const {
    const VkComputePipelineCreateInfo info{VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, chain, 0,
                                           stage, its_layout};
    VkPipeline made = VK_NULL_HANDLE;
    SPVET_CALL(vkCreateComputePipelines)(device, VK_NULL_HANDLE, 1, &info, nullptr, &made);
    return made;
  }

  VkPipeline graphics(const StageInfos& stages, VkPipelineLayout its_layout,
                      const Drawing& drawing = {}) const {
    return submit(stages, its_layout, drawing.info);
  }

  // Without stages, it leaves those of `info` alone.
  VkPipeline submit(const StageInfos& stages, VkPipelineLayout its_layout,
                    VkGraphicsPipelineCreateInfo info) const {
    if (!stages.empty()) {
      info.stageCount = size_of(stages);
      info.pStages = stages.data();
    }
    info.layout = its_layout;
    VkPipeline made = VK_NULL_HANDLE;
    SPVET_CALL(vkCreateGraphicsPipelines)(device, VK_NULL_HANDLE, 1, &info, nullptr, &made);
    return made;
  }

  VkPipeline library(VkGraphicsPipelineLibraryFlagsEXT parts, const StageInfos& stages,
                     VkPipelineLayout its_layout, const Drawing& drawing = {}) const {
    const VkGraphicsPipelineLibraryCreateInfoEXT chosen{
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT, nullptr, parts};
    VkGraphicsPipelineCreateInfo info = drawing.info;
    info.pNext = &chosen;
    info.flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
    return submit(stages, its_layout, info);
  }

  // The pipeline may have parts of its own.
  VkPipeline link(const std::vector<VkPipeline>& libraries, VkPipelineLayout its_layout,
                  VkGraphicsPipelineLibraryFlagsEXT parts = 0, const StageInfos& stages = {},
                  const Drawing& drawing = {}) const {
    const VkGraphicsPipelineLibraryCreateInfoEXT chosen{
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT, nullptr, parts};
    const VkPipelineLibraryCreateInfoKHR linked{VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR,
                                                parts != 0 ? &chosen : nullptr, size_of(libraries),
                                                libraries.data()};
    VkGraphicsPipelineCreateInfo info = drawing.info;
    info.pNext = &linked;
    return submit(stages, its_layout, info);
  }

  void destroy(VkShaderModule object) const {
    SPVET_CALL(vkDestroyShaderModule)(device, object, nullptr);
  }
  void destroy(VkDescriptorSetLayout object) const {
    SPVET_CALL(vkDestroyDescriptorSetLayout)(device, object, nullptr);
  }
  void destroy(VkPipelineLayout object) const {
    SPVET_CALL(vkDestroyPipelineLayout)(device, object, nullptr);
  }
  void destroy(VkPipeline object) const { SPVET_CALL(vkDestroyPipeline)(device, object, nullptr); }
#undef SPVET_CALL

  bool was_made(VkPipeline pipeline) const {
    destroy(pipeline);
    return pipeline != VK_NULL_HANDLE;
  }

  template <class Item>
  static uint32_t size_of(const std::vector<Item>& items) {
    return static_cast<uint32_t>(items.size());
  }

  VkDevice device;
  PFN_vkGetDeviceProcAddr address;
};

// Each thread makes and destroys objects of its own, and shares two modules whose first use is a
// race. Under SPVET_LAYER_DENY=pipeline,device, every round has two refusals.
inline void make_pipelines_on_threads(const PipelineMaker& make, size_t thread_count, int rounds) {
  constexpr auto kCompute = VK_SHADER_STAGE_COMPUTE_BIT;
  const Words own_code = shader();
  VkShaderModule plain = make.module(own_code);
  VkShaderModule adjustable = make.module(adjustable_shader());
  const OneValue fits{{kLengthId, 0, 4}, 3};
  const OneValue empty_array{{kLengthId, 0, 4}, 1};
  const auto run_round = [&](bool is_right) {
    VkDescriptorSetLayout set =
        make.set(is_right ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
    VkPipelineLayout layout = make.layout({set});
    make.destroy(set);
    VkShaderModule module = is_right ? plain : make.module(own_code);
    EXPECT_EQ(make.was_made(make.compute(stage_of(kCompute, module), layout)), is_right);
    const auto stage = stage_of(kCompute, adjustable, is_right ? &fits.info : &empty_array.info);
    EXPECT_EQ(make.was_made(make.compute(stage, layout)), is_right);
    if (!is_right) make.destroy(module);
    make.destroy(layout);
  };
  std::vector<std::jthread> threads(thread_count);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int half = 0; half < 2 * rounds; ++half) run_round(half % 2 == 0);
    });
  }
  threads.clear();
  make.destroy(plain);
  make.destroy(adjustable);
}

}  // namespace spvet::test
