// A diagnostic's help, its message with names, and its place in the source.
#include <gmock/gmock.h>

#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

template <class Write>
std::string text_of(Write write, const ValidatorHandle& validator, size_t index = 0) {
  std::string text(write(validator.get(), index, nullptr, 0), '\0');
  EXPECT_EQ(write(validator.get(), index, text.data(), text.size() + 1), text.size());
  return text;
}

std::string place_of(const ValidatorHandle& validator, size_t index = 0) {
  spvet_source source{.struct_size = sizeof source};
  EXPECT_EQ(spvet_diagnostic_source(validator.get(), index, &source), SPVET_OK);
  if (source.line == 0) return "nowhere";
  return std::string(source.file, source.file_size) + ":" + std::to_string(source.line) + ":" +
         std::to_string(source.column);
}

// Its members are on lines 11 and 12 of light.glsl.
Words light(const std::string& second_type, int offset) {
  return assembled(R"(OpCapability Shader OpExtension "SPV_KHR_non_semantic_info"
      %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100" OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
      %file = OpString "light.glsl" %light_text = OpString "Light" %text = OpString "any"
      OpName %Light "Light" OpMemberName %Light 1 "tint"
      OpDecorate %u DescriptorSet 0 OpDecorate %u Binding 0 OpDecorate %Light Block
      OpDecorate %pair ArrayStride 4 OpMemberDecorate %Light 0 Offset 0
      OpMemberDecorate %Light 1 Offset )" +
                   std::to_string(offset) + R"(
      %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %float = OpTypeFloat 32
      %n0 = OpConstant %uint 0 %n1 = OpConstant %uint 1 %n2 = OpConstant %uint 2
      %n10 = OpConstant %uint 10 %n11 = OpConstant %uint 11 %n12 = OpConstant %uint 12
      %vec4 = OpTypeVector %float 4 %pair = OpTypeArray %float %n2 %Light = OpTypeStruct %float )" +
                   second_type + R"(
      %to_light = OpTypePointer Uniform %Light %u = OpVariable %to_light Uniform
      %source = OpExtInst %void %debug DebugSource %file
      %unit = OpExtInst %void %debug DebugCompilationUnit %n1 %n2 %source %n2
      %basic = OpExtInst %void %debug DebugTypeBasic %text %n10 %n1 %n0
      %m0 = OpExtInst %void %debug DebugTypeMember %text %basic %source %n11 %n1 %n0 %n0 %n0
      %m1 = OpExtInst %void %debug DebugTypeMember %text %basic %source %n12 %n2 %n0 %n0 %n0
      %whole = OpExtInst %void %debug DebugTypeComposite %light_text %n1 %source %n10 %n0 %unit
          %light_text %n0 %n0 %m0 %m1
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)");
}

TEST(Explanations, NameABlocksMemberAndPointAtIt) {
  const Words words = light("%vec4", 4);
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(validate(validator, words), SPVET_VALID);
  const ValidatorHandle vulkan = make_validator({.target = "vulkan1.4"});
  ASSERT_EQ(validate(vulkan, words), SPVET_INVALID);
  EXPECT_THAT(text_of(spvet_diagnostic_message, vulkan), StartsWith("member 1 (vec4<f32>) of %6 "));
  EXPECT_THAT(text_of(spvet_diagnostic_named_message, vulkan),
              StartsWith("member 1 (\"tint\": vec4<f32>) of %Light "));
  EXPECT_EQ(text_of(spvet_diagnostic_help, vulkan), api::diagnostics_of(*vulkan)[0].rule->help);
  EXPECT_EQ(place_of(vulkan), "light.glsl:12:2");
}

TEST(Explanations, PointAtTheMemberThatHoldsAFaultyArray) {
  const Words words = light("%pair", 16);
  const ValidatorHandle validator = make_validator({.target = "vulkan1.4"});
  ASSERT_EQ(validate(validator, words), SPVET_INVALID);
  EXPECT_EQ(place_of(validator), "light.glsl:12:2");
}

Words on_line(int line, const std::string& names = "") {
  return library_of("%f = OpFunction %void None %fn %entry = OpLabel OpLine %file " +
                        std::to_string(line) +
                        " 3 %sum = OpIAdd %int %later %one %later = OpIAdd %int %one %one "
                        "OpReturn OpFunctionEnd",
                    "%file = OpString \"a.frag\" " + names);
}

TEST(Explanations, FollowTheLastModule) {
  const ValidatorHandle validator = make_validator();
  const Words modules[] = {on_line(7), on_line(9), invalid_module()};
  const char* places[] = {"a.frag:7:3", "a.frag:9:3", "nowhere"};
  for (size_t index = 0; index < std::size(modules); ++index) {
    ASSERT_EQ(validate(validator, modules[index]), SPVET_INVALID);
    EXPECT_EQ(place_of(validator), places[index]);
  }
}

TEST(Explanations, SpellEachIdInItsOwnWay) {
  const std::pair<std::string, std::string> rows[] = {
      {R"(OpName %later "x" OpName %later "y")", "%x "},
      {R"(OpName %later "##[a b\"")", "%___a_b_ "},
      {R"(OpName %later "")", "%_ "},
      {R"(OpName %one "x" OpName %sum "x" OpName %later "x")", "%x_1 "},
      {R"(OpName %one "x" OpName %later "x" OpName %sum "x_0")", "%x_1 "},
      {R"(OpName %later "77")", "%2 "},
      {"OpName %later \"" + std::string(257, 'x') + "\"", "%2 "}};
  const ValidatorHandle validator = make_validator();
  for (const auto& [names, spelled] : rows) {
    const Words words = on_line(1, names);
    ASSERT_EQ(validate(validator, words), SPVET_INVALID);
    EXPECT_THAT(text_of(spvet_diagnostic_named_message, validator), HasSubstr(spelled)) << names;
  }
}

TEST(Explanations, ServeAModuleThatIsCutAnywhere) {
  const Words whole = light("%vec4", 4);
  const ValidatorHandle validator = make_validator();
  for (size_t size = 0; size < whole.size(); ++size) {
    const Words words(whole.begin(), whole.begin() + static_cast<ptrdiff_t>(size));
    ASSERT_EQ(validate(validator, words), SPVET_INVALID);
    EXPECT_NE(text_of(spvet_diagnostic_named_message, validator), "");
    EXPECT_NE(place_of(validator), "");
  }
}

TEST(Explanations, GiveWayToNumbersInABufferThatHoldsOnlyTheValidation) {
  std::string names = R"(OpName %later "later" )";
  for (int count = 0; count < 2000; ++count)
    names += "OpMemberName %s 0 \"m" + std::to_string(count) + "\" ";
  Words words = library_of(
      "%s = OpTypeStruct %int %f = OpFunction %void None %fn %entry = OpLabel "
      "%sum = OpIAdd %int %later %one %later = OpIAdd %int %one %one OpReturn OpFunctionEnd",
      names);
  std::vector<char> buffer(1 << 20);
  bool has_given_way = false;
  for (size_t size = 20'000; size <= buffer.size(); size += 10'000) {
    const ValidatorHandle validator =
        make_validator({}, {.buffer = buffer.data(), .buffer_size = size});
    if (validate(validator, words) != SPVET_INVALID) continue;
    const std::string named = text_of(spvet_diagnostic_named_message, validator);
    spvet_source source{.struct_size = sizeof source};
    if (spvet_diagnostic_source(validator.get(), 0, &source) == SPVET_OK) {
      EXPECT_THAT(named, HasSubstr("%later "));
      EXPECT_TRUE(has_given_way);
      return;
    }
    has_given_way = true;
    EXPECT_EQ(named, text_of(spvet_diagnostic_message, validator));
    EXPECT_EQ(validate(validator, words), SPVET_INVALID);
  }
  FAIL() << "the names never fitted";
}

TEST(Explanations, RefuseABadIndexOrStructure) {
  const Words words = on_line(7);
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(validate(validator, words), SPVET_INVALID);
  const size_t end = spvet_diagnostic_count(validator.get());
  spvet_source source{};
  EXPECT_EQ(spvet_diagnostic_source(validator.get(), 0, &source), SPVET_ERROR_ARGUMENT);
  source.struct_size = sizeof source;
  EXPECT_EQ(spvet_diagnostic_source(validator.get(), end, &source), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_diagnostic_source(nullptr, 0, &source), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(text_of(spvet_diagnostic_named_message, validator, end), "");
  EXPECT_EQ(text_of(spvet_diagnostic_help, validator, end), "");
}

}  // namespace
}  // namespace spvet::test
