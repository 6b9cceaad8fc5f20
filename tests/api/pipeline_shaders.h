// Stages for the tests of summaries and pipelines.
#pragma once

#include <memory>
#include <string>

#include "tests/api/device_shaders.h"
#include "tests/api/fixtures.h"

namespace spvet::test {

inline constexpr uint32_t kVertexBit = 0x1;
inline constexpr uint32_t kFragmentBit = 0x10;
inline constexpr uint32_t kStorageBuffer = 7;
inline constexpr uint32_t kUniformBuffer = 6;

using SummaryHandle = std::unique_ptr<spvet_summary, decltype(&spvet_summary_destroy)>;

inline SummaryHandle owned(spvet_summary* summary) { return {summary, spvet_summary_destroy}; }

// It passes a vec2 from location 3 on to location 0. The output is instruction 15.
inline Words vertex_shader() {
  return as_spirv_1_0(assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "draw" %in %out OpName %out "uv"
      OpDecorate %in Location 3 OpDecorate %out Location 0
      %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
      %vec2 = OpTypeVector %float 2 %zero = OpConstantNull %vec2
      %in_ptr = OpTypePointer Input %vec2 %out_ptr = OpTypePointer Output %vec2
      %in = OpVariable %in_ptr Input %out = OpVariable %out_ptr Output
      %main = OpFunction %void None %fn %entry = OpLabel
      %value = OpLoad %vec2 %in OpStore %out %value OpReturn OpFunctionEnd)"));
}

// It reads a vector at location 0, which is instruction 17, a uniform buffer at set 1 and binding
// 2, and push constants from byte 16 to 20.
inline Words fragment_shader(uint32_t components) {
  return as_spirv_1_0(assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Fragment %main "shade" %in OpExecutionMode %main OriginUpperLeft
      OpDecorate %in Location 0 OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 16
      OpDecorate %buffer DescriptorSet 1 OpDecorate %buffer Binding 2
      %void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32
      %vec = OpTypeVector %float )" +
                                std::to_string(components) + R"( %Block = OpTypeStruct %float
      %in_ptr = OpTypePointer Input %vec %buffer_ptr = OpTypePointer Uniform %Block
      %in = OpVariable %in_ptr Input %buffer = OpVariable %buffer_ptr Uniform
      %push_ptr = OpTypePointer PushConstant %Block %push = OpVariable %push_ptr PushConstant
      %main = OpFunction %void None %fn %entry = OpLabel %a = OpLoad %vec %in
      %b = OpLoad %Block %buffer %c = OpLoad %Block %push OpReturn OpFunctionEnd)"));
}

inline spvet_result summarize(const ValidatorHandle& validator, const Words& words,
                              const spvet_specialization* values = nullptr) {
  return spvet_summarize(validator.get(), words.data(), words.size() * sizeof(uint32_t), values);
}

inline SummaryHandle take_summary(const ValidatorHandle& validator) {
  spvet_summary* made = nullptr;
  EXPECT_EQ(spvet_summary_create(validator.get(), nullptr, &made), SPVET_OK);
  return owned(made);
}

// Neither its validator nor its module outlives the call.
inline SummaryHandle summary_of(const Words& words) {
  const ValidatorHandle validator = make_validator({.target = "vulkan1.3"});
  EXPECT_EQ(summarize(validator, words), SPVET_VALID);
  return take_summary(validator);
}

inline std::string stored(const SummaryHandle& summary) {
  size_t size = 0;
  EXPECT_EQ(spvet_summary_export(summary.get(), nullptr, &size), SPVET_OK);
  std::string blob(size, '\0');
  EXPECT_EQ(spvet_summary_export(summary.get(), blob.data(), &size), SPVET_OK);
  return blob;
}

// With a fragment stage that reads so many components, and no state.
struct TwoStages {
  explicit TwoStages(uint32_t components) : fragment(summary_of(fragment_shader(components))) {}
  TwoStages(const TwoStages&) = delete;
  TwoStages& operator=(const TwoStages&) = delete;

  spvet_result check_on(const ValidatorHandle& validator) const {
    return spvet_check_pipeline(validator.get(), &pipeline);
  }

  SummaryHandle vertex = summary_of(vertex_shader());
  SummaryHandle fragment;
  spvet_stage stages[2] = {{vertex.get()}, {fragment.get()}};
  spvet_pipeline pipeline{.struct_size = sizeof pipeline, .stages = stages, .stage_count = 2};
};

}  // namespace spvet::test
