// Shaders whose verdict depends on the device and on specialization.
#pragma once

#include <string>
#include <vector>

#include "tests/support/corpus.h"

namespace spvet::test {

inline constexpr uint32_t kWidthId = 1;   // of the workgroup
inline constexpr uint32_t kLengthId = 2;  // one more than that of an array, so 1 is invalid
inline constexpr uint32_t kDoubleId = 3;  // only a shader that `needs_doubles` has it

inline std::vector<uint32_t> as_spirv_1_0(std::vector<uint32_t> words) {
  words[1] = 0x00010000;
  return words;
}

inline std::vector<uint32_t> adjustable_shader(uint32_t width = 1, uint32_t length = 2,
                                               bool needs_doubles = false) {
  const auto if_doubles = [&](const char* text) { return std::string(needs_doubles ? text : ""); };
  return as_spirv_1_0(
      assembled("OpCapability Shader " + if_doubles("OpCapability Float64") + R"(
      OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main"
      OpDecorate %size BuiltIn WorkgroupSize OpDecorate %width SpecId 1 OpDecorate %more SpecId 2 )" +
                if_doubles("OpDecorate %scale SpecId 3") + R"(
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0
      %uvec3 = OpTypeVector %uint 3 %one = OpConstant %uint 1 )" +
                if_doubles("%double = OpTypeFloat 64 %scale = OpSpecConstant %double 1") +
                " %width = OpSpecConstant %uint " + std::to_string(width) +
                " %more = OpSpecConstant %uint " + std::to_string(length) + R"(
      %length = OpSpecConstantOp %uint ISub %more %one %array = OpTypeArray %uint %length
      %size = OpSpecConstantComposite %uvec3 %width %one %one
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)"));
}

// One entry point that does nothing, after these declarations.
inline std::vector<uint32_t> declaring_shader(const std::string& declarations,
                                              uint32_t version = 0) {
  std::vector<uint32_t> words = assembled("OpCapability Shader " + declarations + R"(
      OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 1 1 1 %void = OpTypeVoid %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)");
  words[1] = 0x00010000 | version << 8;
  return words;
}

}  // namespace spvet::test
