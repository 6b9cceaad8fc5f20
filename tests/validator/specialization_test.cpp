#include <gmock/gmock.h>

#include "engine/analysis/constant_parts.h"
#include "engine/analysis/workgroup_size.h"
#include "passes/framework/registry.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// A compute shader with the constants %a (TILE, 4), %b (signed, 2) and %flag (true).
class Specialized : public testing::Test {
 protected:
  std::vector<std::string> messages(const std::string& globals, std::vector<SpecValue> values,
                                    const std::string& annotations = "") {
    words_ = assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
        OpName %a "TILE" OpName %flag "odd; ::name" )" +
                       annotations + R"(
        OpDecorate %a SpecId 3 OpDecorate %b SpecId 4 OpDecorate %flag SpecId 5
        %void = OpTypeVoid %fn = OpTypeFunction %void %uint = OpTypeInt 32 0 %int = OpTypeInt 32 1
        %bool = OpTypeBool %v3 = OpTypeVector %uint 3 %one = OpConstant %uint 1
        %a = OpSpecConstant %uint 4 %b = OpSpecConstant %int 2 %flag = OpSpecConstantTrue %bool )" +
                       globals +
                       " %main = OpFunction %void None %fn %l = OpLabel OpReturn OpFunctionEnd");
    options_.specialization = values;
    outcome_ = validator_.validate(std::as_bytes(std::span(words_)), options_);
    options_.specialization = {};
    // A caller's values need not outlive the call.
    values.assign(values.size(), {});
    return rendered(validator_);
  }

  Id last_global() const {
    return validator_.module().result(previous(validator_.module().section(Section::globals).last));
  }

  Options options_{.target = *find_target("vulkan1.3")};
  Validator validator_;
  std::vector<uint32_t> words_;
  Outcome outcome_{};
};

TEST_F(Specialized, AMessageNamesTheValuesThatLedThere) {
  EXPECT_THAT(messages("%t = OpTypeArray %uint %a", {{.id = 3}, {.id = 4}}),
              ElementsAre(HasSubstr("with SpecId 3 (TILE) = 0, operand 'Length'")));
  EXPECT_THAT(messages("%n = OpSpecConstantOp %int IMul %a %b %t = OpTypeArray %uint %n",
                       {{.id = 4, .bits = 0xFFFFFFFF}}),
              ElementsAre(HasSubstr("with SpecId 4 = -1 and SpecId 3 (TILE) = 4 by default, ")));
}

TEST_F(Specialized, ButNotThoseThatASelectOrAnExtractionLeavesOut) {
  EXPECT_THAT(messages(R"(%other = OpSpecConstantOp %uint IAdd %b %one
      %n = OpSpecConstantOp %uint Select %flag %a %other %t = OpTypeArray %uint %n)",
                       {{.id = 3}}),
              ElementsAre(HasSubstr("with SpecId 3 (TILE) = 0 and SpecId 5 = true by default, ")));
  EXPECT_THAT(messages(R"(%other = OpSpecConstantOp %uint IAdd %b %one
      %v = OpSpecConstantComposite %v3 %other %a %other
      %n = OpSpecConstantOp %uint CompositeExtract %v 1 %t = OpTypeArray %uint %n)",
                       {{.id = 3}}),
              ElementsAre(HasSubstr("with SpecId 3 (TILE) = 0, operand")));
}

TEST_F(Specialized, TheListIsBoundedAndStartsWithTheGivenValues) {
  std::string globals = "%p0 = OpSpecConstant %uint 1";
  for (int step = 1; step <= 20; ++step) {
    const std::string number = std::to_string(step);
    globals += " %f" + number + " = OpSpecConstant %uint 1";
    globals.append(" %p").append(number).append(" = OpSpecConstantOp %uint IMul %f") += number;
    globals += " %p" + std::to_string(step - 1);
  }
  const std::vector<std::string> found =
      messages(globals + " %t = OpTypeArray %uint %p20", {{.id = 9}}, "OpDecorate %f20 SpecId 9");
  EXPECT_THAT(found, ElementsAre(testing::ContainsRegex(
                         "with SpecId 9 = 0(, %[0-9]+ = 1 by default){5} and others, operand")));
}

TEST_F(Specialized, AnUndefinedResultSaysWhatNeedsIt) {
  EXPECT_THAT(
      messages("%n = OpSpecConstantOp %uint ShiftLeftLogical %one %a %t = OpTypeArray %uint %n",
               {{.id = 3, .bits = 40}}),
      ElementsAre(testing::ContainsRegex("TILE. = 40, .* shifts by 40 bits, .* the type %")));
}

TEST_F(Specialized, AFindingOfTheModuleAsWrittenNamesNoValues) {
  const LevelOverride warn{.level = Level::warning, .rule = find_rule("constituent-type")};
  options_.levels = {&warn, 1};
  EXPECT_THAT(messages("%t = OpTypeArray %uint %a %c = OpSpecConstantComposite %t %b",
                       {{.id = 3, .bits = 1}}),
              ElementsAre(Not(HasSubstr("SpecId"))));
}

TEST_F(Specialized, ADevicesFindingNamesTheValuesInItsAmount) {
  const CaseDevice device({"vulkan1.3"});
  options_.devices = device.as_list();
  EXPECT_THAT(messages("%size = OpSpecConstantComposite %v3 %one %one %a", {{.id = 3, .bits = 65}},
                       "OpDecorate %size BuiltIn WorkgroupSize"),
              ElementsAre(HasSubstr("with SpecId 3 (TILE) = 65, needs 65 ")));
  EXPECT_THAT(messages(R"(%ta = OpTypeArray %uint %a %pa = OpTypePointer Workgroup %ta
      %tb = OpTypeArray %uint %b %pb = OpTypePointer Workgroup %tb
      %va = OpVariable %pa Workgroup %vb = OpVariable %pb Workgroup)",
                       {{.id = 3, .bits = 4095}}),
              ElementsAre(HasSubstr("= 4095 and SpecId 4 = 2 by default, needs 16,388 ")));
}

TEST_F(Specialized, TheSharedVuidTurnsFindingsOffButNoRuleOn) {
  LevelOverride chosen{.level = Level::off, .vuid = {"VUID-x-06849"}, .by_number = true};
  options_.levels = {&chosen, 1};
  EXPECT_THAT(messages("%t = OpTypeArray %uint %a", {{.id = 3}}), IsEmpty());
  chosen.level = Level::error;
  EXPECT_THAT(
      messages("%t = OpTypeArray %uint %a %n = OpSpecConstantOp %uint SDiv %one %b", {{.id = 4}}),
      IsEmpty());
}

TEST_F(Specialized, StoppingEarlyGivesTheSameVerdict) {
  options_.verdict_only = true;
  for (const uint64_t length : {0, 1}) {
    messages("%t = OpTypeArray %uint %a", {{.id = 3, .bits = length}});
    EXPECT_EQ(outcome_, length == 0 ? Outcome::invalid : Outcome::valid);
  }
}

TEST_F(Specialized, TheTablesHoldTheResults) {
  options_.finds_needs = true;
  ASSERT_THAT(
      messages(
          R"(%n = OpSpecConstantOp %uint IMul %a %b %ones = OpConstantComposite %v3 %one %one %one
      %size = OpSpecConstantOp %v3 CompositeInsert %n %ones 1 %t = OpTypeArray %uint %n)",
          {}, "OpDecorate %size BuiltIn WorkgroupSize"),
      IsEmpty());
  const Module& module = validator_.module();
  EXPECT_EQ(module.type(last_global()).count, 8U);
  const WorkgroupExtents size =
      find_workgroup_size(module, find_size_builtin(module), FunctionIndex{1})
          .value_or(WorkgroupExtents{});
  EXPECT_THAT(size.extents, ElementsAre(1, 8, 1));
}

TEST_F(Specialized, PartsOfFixedCompositesNeedNoFolding) {
  ASSERT_THAT(
      messages(R"(%two = OpConstant %uint 2 %t = OpTypeArray %v3 %two %null = OpConstantNull %v3
      %v = OpConstantComposite %v3 %one %two %one %c = OpConstantComposite %t %null %v)",
               {}),
      IsEmpty());
  const Module& module = validator_.module();
  EXPECT_EQ(constant_part(module, last_global(), {0, 2}), 0U);
  EXPECT_EQ(constant_part(module, last_global(), {1, 1}), 2U);
  EXPECT_EQ(constant_part(module, last_global(), {0, 3}), std::nullopt);
  EXPECT_EQ(constant_part(module, last_global(), {1}), std::nullopt);
}

}  // namespace
}  // namespace spvet::test
