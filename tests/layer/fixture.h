// Shaders, and an environment in which the loader finds the layer and its cache is the test's own.
#pragma once

#include <gmock/gmock.h>
#include <unistd.h>
#include <vulkan/vulkan.h>

#include <cstdlib>
#include <filesystem>

#include "engine/base/compiler.h"
#include "tests/support/corpus.h"

namespace spvet::test {

using Words = std::vector<uint32_t>;

// Multiplies the buffer's word by 3, unless `multiply` names an opcode that does not take integers.
// With an `offset` of 4, the unused vector after the word needs a relaxed layout; with 8, a scalar
// one.
inline Words shader(const std::string& multiply = "OpIMul", int offset = 16) {
  Words words = assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
      OpDecorate %data DescriptorSet 0 OpDecorate %data Binding 0 OpDecorate %block BufferBlock
      OpMemberDecorate %block 0 Offset 0 OpMemberDecorate %block 1 Offset )" +
                          std::to_string(offset) + R"(
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %uvec3 = OpTypeVector %uint 3
      %block = OpTypeStruct %uint %uvec3 %to_block = OpTypePointer Uniform %block
      %to_uint = OpTypePointer Uniform %uint %data = OpVariable %to_block Uniform
      %zero = OpConstant %uint 0 %three = OpConstant %uint 3
      %main = OpFunction %void None %fn %entry = OpLabel
      %word = OpAccessChain %to_uint %data %zero %old = OpLoad %uint %word
      %new = )" + multiply +
                          " %uint %old %three OpStore %word %new OpReturn OpFunctionEnd");
  words[1] = 0x00010000;
  return words;
}

inline Words invalid_shader() { return shader("OpFMul"); }

inline Words swapped(Words words) {
  for (uint32_t& word : words) word = swap_bytes(word);
  return words;
}

// A sampler in a descriptor heap, which must be aligned as the device says.
inline Words heap_shader(VkDeviceSize offset) {
  return assembled(
      R"(OpCapability Shader OpCapability UntypedPointersKHR OpCapability DescriptorHeapEXT
      OpExtension "SPV_KHR_untyped_pointers" OpExtension "SPV_EXT_descriptor_heap"
      OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main" %heap
      OpExecutionMode %main LocalSize 1 1 1 OpDecorate %heap BuiltIn SamplerHeapEXT
      OpMemberDecorate %view 0 Offset )" +
      std::to_string(offset) + R"(
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %zero = OpConstant %uint 0
      %sampler = OpTypeSampler %view = OpTypeStruct %sampler
      %ptr = OpTypeUntypedPointerKHR UniformConstant %heap = OpUntypedVariableKHR %ptr UniformConstant
      %main = OpFunction %void None %fn %entry = OpLabel
      %slot = OpUntypedAccessChainKHR %ptr %view %heap %zero OpReturn OpFunctionEnd)");
}

// It declares a square cooperative matrix of floats.
inline Words matrix_shader(uint32_t size, uint32_t width = 64) {
  return assembled(
      R"(OpCapability Shader OpCapability VulkanMemoryModel OpCapability CooperativeMatrixKHR
      OpExtension "SPV_KHR_cooperative_matrix" OpMemoryModel Logical Vulkan
      OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize )" +
      std::to_string(width) + R"( 1 1
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %float = OpTypeFloat 32
      %subgroup = OpConstant %uint 3 %accumulator = OpConstant %uint 2 %size = OpConstant %uint )" +
      std::to_string(size) + R"(
      %matrix = OpTypeCooperativeMatrixKHR %float %subgroup %size %size %accumulator
      %main = OpFunction %void None %fn %entry = OpLabel %any = OpUndef %matrix
      OpReturn OpFunctionEnd)");
}

// A module, in each form that Vulkan takes.
struct Code {
  explicit Code(Words its_words) : words(std::move(its_words)) {}

  Words words;
  VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                .codeSize = words.size() * sizeof(uint32_t),
                                .pCode = words.data()};
  VkPipelineShaderStageCreateInfo stage{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
      .pNext = &info,
      .stage = VK_SHADER_STAGE_COMPUTE_BIT,
      .pName = "main"};
  VkShaderCreateInfoEXT object{.sType = VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                               .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                               .codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
                               .codeSize = info.codeSize,
                               .pCode = info.pCode,
                               .pName = "main"};
};

class LayerEnvironment : public testing::Test {
 protected:
  LayerEnvironment() {
    unsetenv("VK_LAYER_PATH");
    setenv("VK_ADD_LAYER_PATH", std::filesystem::path(SPVET_LAYER).parent_path().c_str(), 1);
    setenv("VK_LOADER_DRIVERS_SELECT", "*lvp*", 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    setenv("XDG_CACHE_HOME", folder.c_str(), 1);
    for (const std::string name : {"ACTION", "ALLOW", "CACHE", "DENY", "STATS", "WARN"}) {
      unsetenv(("SPVET_LAYER_" + name).c_str());
    }
  }
  ~LayerEnvironment() override { std::filesystem::remove_all(folder); }

  template <class Action>
  static std::string errors_of(Action action) {
    testing::internal::CaptureStderr();
    action();
    return testing::internal::GetCapturedStderr();
  }

  std::filesystem::path folder = testing::TempDir() + "spvet-layer-" + std::to_string(getpid());
};

}  // namespace spvet::test
