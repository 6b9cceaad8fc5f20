// What a module's summary holds.
#include <gmock/gmock.h>

#include "engine/pipeline/summary_text.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

using pipeline::Summary;

std::vector<uint32_t> words_of(Summary summary) {
  return {summary.words().begin(), summary.words().end()};
}

std::string text_of(std::span<const pipeline::TypePart> type) {
  std::string text;
  describe_type(type, TextWriter(sink_into(text)));
  return text;
}

class Summaries : public testing::Test {
 protected:
  Summary of(const std::string& source, std::span<const SpecValue> values = {}) {
    case_ = parse_cases("case", "; flags: --target-env vulkan1.1\n" + source).at(0);
    Options options = case_.command.options;
    options.summarizes = true;
    options.specialization = values;
    validator_.validate(case_.bytes(), options);
    return validator_.summary();
  }

  Case case_;
  Validator validator_;
};

constexpr const char* kSpecialized = R"(
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main" %out %out
OpName %out "colors"
OpName %length "length"
OpDecorate %out Location 2
OpDecorate %length SpecId 7
; include: types
%length = OpSpecConstant %uint 2
%pair = OpTypeStruct %v2float %int
%array = OpTypeArray %pair %length
%pointer = OpTypePointer Output %array
%out = OpVariable %pointer Output
; include: main
; include: end
)";

TEST_F(Summaries, ValuesDecideLengthsAndLeaveDefaults) {
  const SpecValue three[] = {{.id = 7, .bits = 3}};
  const Summary summary = of(kSpecialized, three);
  ASSERT_EQ(summary.entries().size(), 1U) << testing::PrintToString(rendered(validator_));
  const pipeline::Side& outputs = summary.entries()[0].outputs;
  ASSERT_EQ(summary[outputs.ports].size(), 1U);
  EXPECT_EQ(summary.text(summary[outputs.ports][0].name), "colors");
  EXPECT_EQ(text_of(summary[summary[outputs.ports][0].type]), "array<3, struct<vec2<f32>, i32>>");
  std::vector<std::pair<int, int>> slots;
  for (const pipeline::Slot& slot : summary[outputs.slots])
    slots.emplace_back(slot.location, slot.components);
  EXPECT_EQ(slots,
            (std::vector<std::pair<int, int>>{{2, 3}, {3, 1}, {4, 3}, {5, 1}, {6, 3}, {7, 1}}));
  ASSERT_EQ(summary.spec_constants().size(), 1U);
  EXPECT_EQ(summary.spec_constants()[0].default_bits[0], 2U);
}

TEST_F(Summaries, AModuleThatItsValuesBreakHasNone) {
  const SpecValue zero[] = {{.id = 7}};
  EXPECT_TRUE(of(kSpecialized).exists());
  EXPECT_FALSE(of(kSpecialized, zero).exists());
}

TEST_F(Summaries, NoShortcutChangesOne) {
  size_t count = 0;
  for (const Case& one : all_cases()) {
    Options options = one.command.options_with_levels();
    options.summarizes = true;
    const Outcome outcome = validator_.validate(one.bytes(), options);
    EXPECT_TRUE(outcome != Outcome::valid || validator_.summary().exists()) << one.name;
    count += validator_.summary().entries().size();
    const std::vector<uint32_t> quick = words_of(validator_.summary());
    options.fast_paths = false;
    validator_.validate(one.bytes(), options);
    EXPECT_EQ(words_of(validator_.summary()), quick) << one.name;
  }
  EXPECT_GT(count, 500U);
}

}  // namespace
}  // namespace spvet::test
