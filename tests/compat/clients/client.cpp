// Prints what SPIRV-Tools' C++ classes answer. The wording of errors goes to standard error.
#include <cstdio>
#include <spirv-tools/libspirv.hpp>
#include <utility>

namespace {

constexpr const char* kModule = R"(
  OpCapability Shader
  OpCapability Linkage
  OpMemoryModel Logical GLSL450
  %int = OpTypeInt 32 1
  %7 = OpConstant %int -5
)";

void consume(spv_message_level_t level, const char* source, const spv_position_t& at,
             const char* text) {
  std::printf("level %d from %s at %zu:%zu:%zu\n", level, source != nullptr ? source : "nowhere",
              at.line, at.column, at.index);
  std::fprintf(stderr, "%s\n", text);
}

void show(const char* what, bool answer) { std::printf("%s: %s\n", what, answer ? "yes" : "no"); }

void try_module(spvtools::SpirvTools& tools, const std::vector<uint32_t>& words) {
  std::string text = "untouched\n";
  show("disassemble", tools.Disassemble(words, &text));
  std::fputs(text.c_str(), stdout);
  show("plainly", tools.Disassemble(words.data(), words.size(), &text, 0));
  std::fputs(text.c_str(), stdout);

  const auto on_header = [](spv_endianness_t order, const spv_parsed_header_t& header) {
    std::printf("%d %x %x %u\n", order, header.magic, header.version, header.bound);
    return SPV_SUCCESS;
  };
  const auto on_instruction = [](const spv_parsed_instruction_t& parsed) {
    std::printf("%u with %u operands\n", parsed.opcode, parsed.num_operands);
    return SPV_SUCCESS;
  };
  spv_diagnostic diagnostic = nullptr;
  show("parse", tools.Parse(words, on_header, on_instruction));
  show("parse", tools.Parse(words, on_header, on_instruction, &diagnostic));
  show("diagnostic", diagnostic != nullptr);
  spvDiagnosticDestroy(diagnostic);
}

void validate(const spvtools::SpirvTools& tools, const std::vector<uint32_t>& words) {
  spvtools::ValidatorOptions options;
  show("valid", tools.Validate(words));
  show("valid", tools.Validate(words.data(), words.size()));
  show("valid", tools.Validate(words.data(), words.size(), options));
  options.SetUniversalLimit(spv_validator_limit_max_id_bound, 2);
  show("valid", tools.Validate(words.data(), words.size(), options));
}

}  // namespace

int main() {
  show("retired environment", spvtools::SpirvTools(SPV_ENV_WEBGPU_0).IsValid());
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_3);
  show("tools", tools.IsValid());
  std::vector<uint32_t> words;
  show("unheard", tools.Assemble("OpNope", &words));
  tools.SetMessageConsumer(consume);
  show("assemble", tools.Assemble(kModule, &words, SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS));
  show("assemble", tools.Assemble("OpNop\nOpNope", 12, &words));
  try_module(tools, words);
  validate(tools, words);
  try_module(tools, {words.begin(), words.end() - 1});

  show("assemble", tools.Assemble(std::string(kModule) + "%8 = OpConstantTrue %int", &words));
  validate(tools, words);

  spvtools::Context first(SPV_ENV_UNIVERSAL_1_3);
  first.SetMessageConsumer([name = std::string(40, 'n')](auto... message) {
    std::puts(name.c_str());
    consume(message...);
  });
  spvtools::Context second(std::move(first));
  spvtools::Context third(SPV_ENV_VULKAN_1_0);
  third = std::move(second);
  std::printf("%d\n", spvValidateBinary(std::as_const(third).CContext(), words.data(), words.size(),
                                        nullptr));
  std::printf("%d\n", spvValidateBinary(third.CContext(), words.data(), 5, nullptr));
}
