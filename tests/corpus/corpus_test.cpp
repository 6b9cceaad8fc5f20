#include "tests/support/corpus.h"
#include "tools/cli/manual.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "passes/registry.h"

namespace spvet::test {
namespace {

std::string summary(const Case& of, const Diagnostic& diagnostic) {
  const size_t number = raw(diagnostic.inst);
  const bool has_line = number != 0 && number <= of.instruction_lines.size();
  std::string text = std::to_string(has_line ? of.instruction_lines[number - 1] : 0) +
                     (diagnostic.level == Level::error ? ": error: " : ": warning: ") +
                     diagnostic.rule->code;
  if (diagnostic.vuid != Vuid::none) text += ' ' + std::to_string(raw(diagnostic.vuid));
  return text;
}

bool is_registered(const Diagnostic& diagnostic) {
  for (const VuidEntry& entry : all_vuids()) {
    if (entry.number == diagnostic.vuid && entry.rule == diagnostic.rule) return true;
  }
  return diagnostic.vuid == Vuid::none;
}

TEST(Corpus, EachCaseReportsExactlyWhatItExpects) {
  Validator validator;
  for (const Case& one : all_cases()) {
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
  for (const Rule* rule : all_rules()) EXPECT_TRUE(triggered.contains(rule)) << rule->code;
}

TEST(Registry, CodesAreUniqueAndKebabCase) {
  for (const Rule* rule : all_rules()) {
    const std::string code = rule->code;
    EXPECT_EQ(find_rule(code), rule) << code;
    EXPECT_EQ(code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos)
        << code;
    const RuleEntry& entry = cli::manual_entry(*rule);
    EXPECT_TRUE(entry.spec != nullptr && entry.message != nullptr && entry.help != nullptr) << code;
  }
}

TEST(Registry, EachVuidNumberHasOneText) {
  for (const VuidEntry& entry : all_vuids()) EXPECT_STREQ(vuid_text(entry.number), entry.text);
}

TEST(Registry, HasEveryVuidThatTheChecksName) {
  const std::string marker = "Vuid{";
  for (const char* extension : {".cpp", ".h", ".inc"}) {
    for (const std::filesystem::path& path : files_under("passes", extension)) {
      const std::string source = read_text(path);
      for (size_t at = source.find(marker); at != std::string::npos;
           at = source.find(marker, at + 1)) {
        const long number = std::strtol(&source[at + marker.size()], nullptr, 10);
        EXPECT_TRUE(number == 0 || vuid_text(static_cast<Vuid>(number)) != nullptr)
            << path << ": " << number;
      }
    }
  }
}

}  // namespace
}  // namespace spvet::test
