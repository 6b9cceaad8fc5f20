#include "engine/text/assembler.h"

#include <gtest/gtest.h>

namespace spvet::text {
namespace {

using Words = std::vector<uint32_t>;

Words body(std::string_view source, const AssemblyOptions& options = {}) {
  const Assembly assembly = assemble(source, options);
  if (assembly.error) {
    ADD_FAILURE() << assembly.error->message;
    return {};
  }
  return {assembly.words.begin() + 5, assembly.words.end()};
}

TEST(Assembler, WritesTheHeader) {
  EXPECT_EQ(assemble("").words, (Words{0x07230203, 0x10600, 0, 1, 0}));
  EXPECT_EQ(assemble("%a = OpTypeVoid", {*find_target("vulkan1.1")}).words,
            (Words{0x07230203, 0x10300, 0, 2, 0, 0x20013, 1}));
}

TEST(Assembler, EncodesOperands) {
  const struct {
    const char* source;
    Words words;
  } cases[] = {
      {"\xEF\xBB\xBFOpNop ; \"comment\r\nOpNop;\r\n", {0x10000, 0x10000}},
      {"%result = OpUndef %type", {0x30001, 1, 2}},
      {"OpCapability StorageUniform16", {0x20011, 4434}},
      {"OpDecorateStringGOOGLE %a UserSemantic \"\"", {0x41600, 1, 5635, 0}},
      {"OpDecorate %a FPMaxErrorDecorationINTEL 1", {0x40047, 1, 6170, 0x3F800000}},
      {R"(OpName %a "\"\\;\n")", {0x40005, 1, 0x6E3B5C22, 0}},
      {"OpStore %a %b", {0x3003E, 1, 2}},
      {"OpStore %a %b MakePointerVisible|Aligned 4 %c", {0x6003E, 1, 2, 0x12, 4, 3}},
      {"OpGroupMemberDecorate %g %a 7 %b 8", {0x6004B, 1, 2, 7, 3, 8}},
      {"%a = OpPhi %b %c", {0x400F5, 1, 2, 3}},
      {"%a = OpSpecConstantOp %t CompositeExtract %c 1 2", {0x70034, 1, 2, 81, 3, 1, 2}},
      {"%t = OpTypeInt 64 1 %v = OpUndef %t OpSwitch %v %d -2 %d",
       {0x40015, 1, 64, 1, 0x30001, 1, 2, 0x600FB, 2, 3, 0xFFFFFFFE, 0xFFFFFFFF, 3}},
      {"OpCapability !7 %a 1.5 -1 \"x\" OpNop", {0x60011, 7, 1, 0x3FC00000, ~0U, 0x78, 0x10000}},
      {"%a = OpLoad !9 %b", {0x4003D, 9, 1, 2}},
      {"OpNop !0x20011 1", {0x10000, 0x20011, 1}},
      {"OpUnknown(999, 3) %a 5", {0x303E7, 1, 5}},
  };
  for (const auto& row : cases) EXPECT_EQ(body(row.source), row.words) << row.source;
}

TEST(Assembler, EncodesExtendedInstructions) {
  const struct {
    std::string set;
    std::string instruction;
    Words tail;
  } cases[] = {
      {"GLSL.std.450", "FAbs %x", {1, 4, 4}},
      {"OpenCL.DebugInfo.100", "DebugOperation PlusUconst 9", {1, 30, 3, 9}},
      {"NonSemantic.Mine", "77 %x %y", {1, 77, 4, 5}},
      {"NonSemantic.Shader.DebugInfo.100", "DebugInfoNone %extra", {1, 0, 4}},
  };
  for (const auto& row : cases) {
    const Words words =
        body("%s = OpExtInstImport \"" + row.set + "\" %r = OpExtInst %t %s " + row.instruction);
    ASSERT_GT(words.size(), row.tail.size());
    EXPECT_EQ(Words(words.end() - row.tail.size(), words.end()), row.tail) << row.set;
  }
}

TEST(Assembler, PreservesNumericIdsOnRequest) {
  const char* source = "OpGroupDecorate %9 %a %1 %b";
  EXPECT_EQ(body(source), (Words{0x5004A, 1, 2, 3, 4}));
  EXPECT_EQ(assemble(source, {.preserve_numeric_ids = true}).words,
            (Words{0x07230203, 0x10600, 0, 10, 0, 0x5004A, 9, 2, 1, 3}));
}

TEST(Assembler, GivesTheLineOfEachInstruction) {
  EXPECT_EQ(
      assemble("\nOpName %a \"x\ny\"\n%a =\nOpTypeVoid\n!0x10000\n!0x10000").instruction_lines,
      (Words{2, 4, 6, 7}));
}

TEST(Assembler, ReportsSyntaxErrors) {
  const struct {
    const char* source;
    const char* error;
  } cases[] = {
      {"OpNop\r\n  OpNope", "2:3: unknown instruction 'OpNope'"},
      {"nop\x01", "1:1: expected an instruction, such as 'OpNop', found 'nop?'"},
      {"%a=OpTypeVoid",
       "1:1: expected an instruction, found '%a=OpTypeVoid' with no ' = ' after it"},
      {"OpTypeVoid", "1:1: expected '%name =' to name the result, found 'OpTypeVoid'"},
      {"%a = OpNop", "1:1: OpNop has no result to call '%a'"},
      {"OpNop 1", "1:7: expected no more operands for OpNop, found '1'"},
      {"OpStore %a", "1:11: expected an id for OpStore, found the end of the text"},
      {"OpStore %a b", "1:12: expected an id, found 'b'"},
      {"OpBranch %a.b", "1:10: expected letters, digits and underscores after '%', found '%a.b'"},
      {"OpCapability 1", "1:14: expected a value of Capability, found '1'"},
      {"OpStore %a %b Volatile|Odd", "1:24: expected a value of MemoryAccess, found 'Odd'"},
      {"OpStore %a %b Volatile|", "1:15: expected a value of MemoryAccess, found 'Volatile|'"},
      {"OpName %a \"b", "1:11: expected a string that ends with '\"', found '\"b'"},
      {"OpName %a \"", "1:11: expected a string that ends with '\"', found '\"'"},
      {"OpLine %a x 1", "1:11: expected a number (32-bit unsigned integer), found 'x'"},
      {"OpLine %a -1 1", "1:11: '-1' does not fit its type (32-bit unsigned integer)"},
      {"!1 Shader", "1:4: expected a number, a string or an id among raw words, found 'Shader'"},
      {"OpUnknown(1, 2) OpNop", "1:17: expected another operand of OpUnknown, found 'OpNop'"},
      {"%a = OpTypeVoid %a = OpTypeBool", "1:17: '%a' already names a type"},
      {"%a = OpTypeFloat 32 BFloat16KHR", "1:6: the encoding is not one for a 32-bit float"},
      {"OpSwitch %a %b 1 %c",
       "1:16: cannot encode '1': the selector is not an integer defined earlier"},
      {"%a = OpExtInstImport \"x\"",
       "1:22: expected a known extended instruction set or a NonSemantic one, found '\"x\"'"},
      {"%a = OpExtInst %t %s Sin",
       "1:22: cannot look up 'Sin': no earlier OpExtInstImport gives its set"},
  };
  for (const auto& row : cases) {
    const Assembly assembly = assemble(row.source);
    const SyntaxError error = assembly.error.value_or(SyntaxError{});
    EXPECT_EQ(
        std::to_string(error.line) + ":" + std::to_string(error.column) + ": " + error.message,
        row.error);
    EXPECT_TRUE(assembly.words.empty());
  }
}

TEST(Assembler, LimitsAnInstructionTo65535Words) {
  const std::string longest = "OpSourceContinued \"" + std::string(65534 * 4 - 1, 'a');
  EXPECT_EQ(body(longest + "\"").size(), 65535);
  EXPECT_TRUE(assemble(longest + "a\"").error);
}

}  // namespace
}  // namespace spvet::text
