// Optimizes a module that is valid only with an option, which the optimizer copies on its way to
// the validator. The wording of errors goes to standard error.
#include <cstdio>
#include <spirv-tools/optimizer.hpp>

namespace {

constexpr const char* kScalarLayout = R"(
  OpCapability Shader
  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main"
  OpExecutionMode %main LocalSize 1 1 1
  OpDecorate %block Block
  OpMemberDecorate %block 0 Offset 0
  OpMemberDecorate %block 1 Offset 4
  %void = OpTypeVoid
  %fn = OpTypeFunction %void
  %float = OpTypeFloat 32
  %vec4 = OpTypeVector %float 4
  %block = OpTypeStruct %float %vec4
  %pointer = OpTypePointer PushConstant %block
  %constants = OpVariable %pointer PushConstant
  %main = OpFunction %void None %fn
  %start = OpLabel
  OpReturn
  OpFunctionEnd
)";

void consume(spv_message_level_t level, const char* /*source*/, const spv_position_t& /*at*/,
             const char* text) {
  std::printf("level %d\n", level);
  std::fprintf(stderr, "%s\n", text);
}

}  // namespace

// Also the entry of a plug-in.
extern "C" __attribute__((visibility("default"))) void optimize() {
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  tools.SetMessageConsumer(consume);
  std::vector<uint32_t> words;
  tools.Assemble(kScalarLayout, &words);
  std::printf("valid: %s\n", tools.Validate(words) ? "yes" : "no");
  for (const bool is_scalar : {false, true, false}) {
    spvtools::ValidatorOptions options;
    options.SetScalarBlockLayout(is_scalar);
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_1);
    optimizer.SetMessageConsumer(consume);
    optimizer.RegisterPerformancePasses();
    std::vector<uint32_t> optimized;
    std::string text = "refused\n";
    if (optimizer.Run(words.data(), words.size(), &optimized, options, false))
      tools.Disassemble(optimized, &text);
    std::fputs(text.c_str(), stdout);
  }
}

int main() { optimize(); }
