#include "engine/text/disassembler.h"

#include <gtest/gtest.h>

#include "engine/base/compiler.h"
#include "engine/text/assembler.h"

namespace spvet::text {
namespace {

using Words = std::vector<uint32_t>;

Words module_of(std::string_view source) {
  const Assembly assembly = assemble(source, {.preserve_numeric_ids = true});
  EXPECT_FALSE(assembly.error) << source;
  return assembly.words;
}

constexpr std::string_view kSample = R"(; SPIR-V
; Version: 1.6
; Generator: Khronos; 0
; Bound: 7
; Schema: 0
          %1 = OpExtInstImport "GLSL.std.450"
               OpName %a_rather_long_name "a.rather long\"name"
      %float = OpTypeFloat 32
 %float_n0_5 = OpConstant %float -0.5
%a_rather_long_name = OpExtInst %float %1 FAbs %float_n0_5
               OpStore %5 %6 Volatile|Aligned 4
)";

TEST(Disassembler, PrintsAModuleInEitherByteOrder) {
  Words words = module_of(kSample);
  EXPECT_EQ(Disassembler(words, IdStyle::friendly).module().text, kSample);
  for (uint32_t& word : words) word = swap_bytes(word);
  EXPECT_EQ(Disassembler(words, IdStyle::friendly).module().text, kSample);
}

TEST(Disassembler, PrintsOneInstruction) {
  const Words words = module_of(kSample);
  const Disassembler disassembler(words, IdStyle::raw);
  EXPECT_EQ(disassembler.instruction(0), "");
  EXPECT_EQ(disassembler.instruction(4), "%4 = OpConstant %3 -0.5");
  EXPECT_EQ(disassembler.instruction(7), "");
}

TEST(Disassembler, NamesIds) {
  const struct {
    std::string source;
    const char* name;  // of %9
  } cases[] = {
      {"OpNop", "9"},
      {"OpName %9 \"\"", "_"},
      {"OpName %9 \"\xC3\xA9\x1B\"", "___"},
      {R"(OpName %9 "first" OpName %9 "second")", "first"},
      {R"(OpName %1 "x" OpName %2 "x_0" OpName %9 "x")", "x_1"},
      {"OpName %1 \"9\" %9 = OpLabel", "9_0"},
      {"OpName %9 \"" + std::string(257, 'a') + "\"", "9"},
      {"OpDecorate %9 BuiltIn WorkgroupId", "gl_WorkGroupID"},
      {"%9 = OpTypeInt 16 0", "ushort"},
      {"%9 = OpTypeInt 24 1", "i24"},
      {"%9 = OpTypeFloat 8 Float8E4M3EXT", "fp8e4m3"},
      {"!0x40016 %9 7 4214", "fp8e4m3"},
      {"%9 = OpTypeFloat 24", "fp24"},
      {"%1 = OpTypeFloat 16 %2 = OpTypeVector %1 3 %9 = OpTypeMatrix %2 4", "mat4v3half"},
      {"%1 = OpTypeStruct %9 = OpTypePointer Uniform %1", "_ptr_Uniform__struct_1"},
      {"%1 = OpTypeInt 32 1 %2 = OpConstant %1 -4 %9 = OpTypeArray %1 %2", "_arr_int_int_n4"},
      {"%9 = OpConstantTrue %1", "true"},
  };
  for (const auto& row : cases) {
    const Words words = module_of(row.source);
    EXPECT_EQ(Disassembler(words, IdStyle::friendly).name(9), row.name) << row.source;
  }
}

TEST(Disassembler, KeepsNestedTypeNamesShort) {
  Words words = module_of("%1 = OpTypeBool");
  for (uint32_t id = 1; id < 200; ++id) words.insert(words.end(), {0x4001C, id + 1, id, id});
  EXPECT_LE(Disassembler(words, IdStyle::friendly).name(200).size(), 256);
}

TEST(Disassembler, PrintsUnusualInstructionsAsWritten) {
  const struct {
    std::string declaration;
    std::string text;
  } cases[] = {
      {"OpNop", "%3 = OpPhi %2 %1"},
      {"OpNop", "%3 = OpSpecConstantOp %2 IAdd %1 %1"},
      {"%1 = OpTypeInt 128 0", "%2 = OpConstant %1 !1 !2 !3 !4"},
      {"%1 = OpExtInstImport \"NonSemantic.Mine\"", "%3 = OpExtInst %2 %1 7 %4"},
      {"%1 = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"",
       "%3 = OpExtInst %2 %1 DebugInfoNone %4"},
  };
  for (const auto& row : cases) {
    const Words words = module_of(row.declaration + " " + row.text);
    const Disassembler disassembler(words, IdStyle::raw);
    EXPECT_EQ(disassembler.instruction(2), row.text);
    EXPECT_FALSE(disassembler.module().error) << row.text;
  }
}

TEST(Disassembler, ShowsMalformedInstructionsAsRawWords) {
  const struct {
    const char* source;
    const char* text;
    std::string error;
  } cases[] = {
      {"!0x11 1", "!0x00000011", "its word count is 0"},
      {"!0x30011 1", "!0x00030011 !1", "its word count of 3 runs past the end of the module"},
      {"!0x2FFFF 1", "!0x0002ffff !1", "opcode 65535 is unknown"},
      {"!0x20011 9999", "OpCapability !9999", "OpCapability has an unknown Capability, 9999"},
      {"!0x30011 1 2", "OpCapability Shader !2", "OpCapability has words after its last operand"},
      {"!0x20017 1", "%1 = OpTypeVector", "OpTypeVector ends before its IdRef operand"},
      {"!0x30005 1 0x1010101", "OpName %____ !16843009",
       "OpName has a string with no NUL at its end"},
      {"!0x4002B 1 2 3", "%2 = OpConstant %1 !3",
       "OpConstant has a number but no numeric type for it"},
  };
  for (const auto& row : cases) {
    const Words words = module_of(row.source);
    const Disassembler disassembler(words, IdStyle::friendly);
    EXPECT_EQ(disassembler.instruction(1), row.text);
    EXPECT_EQ(disassembler.instruction(2), "");
    EXPECT_EQ(disassembler.module().error, "instruction 1: " + row.error);
  }
}

TEST(Disassembler, RefusesABadHeader) {
  EXPECT_EQ(Disassembler({}, IdStyle::friendly).module().error,
            "expected a header of 5 words, found 0");
  const Words words = {0xABC, 0, 0, 0, 0};
  EXPECT_EQ(Disassembler(words, IdStyle::friendly).module().error,
            "expected the SPIR-V magic number 0x07230203, found 0x00000abc");
}

}  // namespace
}  // namespace spvet::text
