#include "tests/support/corpus.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "engine/diagnostics/merge.h"
#include "passes/framework/registry.h"
#include "tests/corpus/builtin_cases.h"

namespace spvet::test {
namespace {

std::string summary(const Case& of, const Diagnostic& diagnostic) {
  const size_t number = raw(diagnostic.inst);
  const bool has_line = number != 0 && number <= of.instruction_lines.size();
  std::string text = std::to_string(has_line ? of.instruction_lines[number - 1] : 0) +
                     (diagnostic.level == Level::error ? ": error: " : ": warning: ") +
                     diagnostic.rule->code;
  return text + as_expected(diagnostic.vuid);
}

bool is_registered(const Diagnostic& diagnostic) {
  for (const VuidEntry& entry : all_vuids()) {
    if (entry.vuid != diagnostic.vuid) continue;
    if (entry.rule == diagnostic.rule) return true;
    if (diagnostic.is_specialized && entry.vuid.number() == "06849") return true;
  }
  return diagnostic.vuid == Vuid::none;
}

const std::vector<Case>& written_and_generated_cases() {
  static const std::vector<Case> all = [] {
    std::vector<Case> cases = builtin_cases();
    cases.insert(cases.end(), all_cases().begin(), all_cases().end());
    return cases;
  }();
  return all;
}

// Each as "CODE [VUID NUMBER]". Another test holds the pipelines to them.
std::set<std::string> expected_of_pipelines() {
  std::set<std::string> expected;
  for (const Case& one : all_cases()) {
    for (const CasePipeline& pipeline : one.pipelines) {
      for (const std::string& line : pipeline.expected) {
        const size_t code_end = line.find(' ');
        expected.insert(line.substr(0, code_end));
        expected.insert(line.substr(0, line.find(' ', code_end + 1)));
      }
    }
  }
  return expected;
}

TEST(Corpus, EachCaseReportsExactlyWhatItExpects) {
  Validator validator;
  for (const Case& one : written_and_generated_cases()) {
    validator.validate(one.bytes(), one.command.options_with_levels());
    std::vector<std::string> found;
    for (const Diagnostic& diagnostic : validator.diagnostics()) {
      found.push_back(summary(one, diagnostic));
      EXPECT_TRUE(is_registered(diagnostic)) << one.name << ": no SPVET_VUID for " << found.back();
    }
    std::sort(found.begin(), found.end());
    std::string messages;
    for (const std::string& message : rendered(validator)) messages += "\n  instruction " + message;
    EXPECT_EQ(found, one.expected) << one.name << messages;
  }
}

TEST(Corpus, EveryRuleHasACase) {
  std::set<const Rule*> triggered;
  Validator validator;
  for (const Case& one : all_cases()) {
    validator.validate(one.bytes(), one.command.options_with_levels());
    for (const Diagnostic& diagnostic : validator.diagnostics()) triggered.insert(diagnostic.rule);
  }
  const std::set<std::string> of_pipelines = expected_of_pipelines();
  for (const Rule* rule : all_rules())
    EXPECT_TRUE(triggered.contains(rule) || of_pipelines.contains(rule->code)) << rule->code;
}

TEST(Corpus, EveryVuidOfEveryRuleIsExpectedByACase) {
  std::set<std::string> expected = expected_of_pipelines();
  for (const Case& one : written_and_generated_cases()) {
    for (const std::string& line : one.expected) expected.insert(line.substr(line.rfind(": ") + 2));
  }
  for (const VuidEntry& entry : all_vuids()) {
    const std::string pair = entry.rule->code + as_expected(entry.vuid);
    EXPECT_TRUE(expected.contains(pair)) << "no case expects " << pair;
  }
}

TEST(Corpus, EveryRequirementHasACaseOnBothSidesOfItsCondition) {
  std::set<std::string> expected;
  for (const Case& one : all_cases()) {
    if (!one.has_passing_twin) continue;
    for (const std::string& line : one.expected) expected.insert(line.substr(line.rfind(": ") + 2));
  }
  for (const VuidEntry& entry : all_vuids()) {
    const std::string pair = entry.rule->code + as_expected(entry.vuid);
    if (pair.starts_with("device-")) {
      EXPECT_TRUE(expected.contains(pair)) << "no case with `passes with` expects " << pair;
    }
  }
}

// A generated case expects the number in its row, so only this finds one from another row.
TEST(Corpus, TheVuidsOfAGeneratedCaseNameItsBuiltIn) {
  const grammar::Table& builtins = grammar::table(OperandKind::BuiltIn);
  Validator validator;
  for (const Case& one : builtin_cases()) {
    const grammar::Entry* builtin = builtins.find(one.name.substr(0, one.name.find(' ')));
    ASSERT_NE(builtin, nullptr) << one.name;
    validator.validate(one.bytes(), one.command.options_with_levels());
    for (const Diagnostic& diagnostic : validator.diagnostics()) {
      if (diagnostic.vuid == Vuid::none) continue;

      const std::string text = diagnostic.vuid.text + std::strlen("VUID-");
      EXPECT_EQ(builtins.find(text.substr(0, text.find('-'))), builtin) << one.name << ": " << text;
    }
  }
}

TEST(Registry, CodesAreUniqueAndKebabCase) {
  for (const Rule* rule : all_rules()) {
    const std::string code = rule->code;
    EXPECT_EQ(find_rule(code), rule) << code;
    EXPECT_EQ(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos)
        << code;
    EXPECT_TRUE(rule->spec != nullptr && rule->message != nullptr && rule->help != nullptr) << code;
  }
}

TEST(Registry, ALevelSetByNumberReachesEveryVuidWithIt) {
  const Vuid graphics{"VUID-VkGraphicsPipelineCreateInfo-layout-07988"};
  const Vuid compute{"VUID-VkComputePipelineCreateInfo-layout-07988"};
  const auto level = [&](Vuid reported, bool by_number) {
    const LevelOverride chosen{.level = Level::off, .vuid = graphics, .by_number = by_number};
    return level_of({.rule = find_rule("operand-type"), .vuid = reported}, {&chosen, 1});
  };
  EXPECT_EQ(level(graphics, false), Level::off);
  EXPECT_EQ(level(compute, false), Level::error);
  EXPECT_EQ(level(compute, true), Level::off);
  EXPECT_EQ(level(Vuid{"VUID-VkComputePipelineCreateInfo-layout-07990"}, true), Level::error);
  EXPECT_EQ(level(Vuid::none, true), Level::error);
}

}  // namespace
}  // namespace spvet::test
