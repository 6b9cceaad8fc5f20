// The pipelines that corpus cases describe.
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "passes/framework/registry.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

// An instruction's result, else its mode or the function that it names.
std::string label_of(const Case& of, InstIndex inst) {
  if (inst == InstIndex::none) return "";
  std::istringstream text(of.source_lines.at(of.instruction_lines.at(raw(inst) - 1) - 1));
  std::string words[3];
  text >> words[0] >> words[1] >> words[2];
  return ' ' + words[words[0].starts_with('%') ? 0 : 2];
}

bool is_registered(const pipeline::Finding& finding) {
  return finding.vuid == Vuid::none ||
         std::ranges::any_of(all_vuids(), [&](const VuidEntry& entry) {
           return entry.vuid == finding.vuid && entry.rule == finding.rule;
         });
}

void expect_findings(const Case& one, const CasePipeline& described, const CaseDevice* device) {
  SCOPED_TRACE(one.name + ", line " + std::to_string(described.line) +
               (device ? ", on a device" : ""));
  Options options = one.command.options_with_levels();
  options.summarizes = true;
  Validator validator;
  validator.validate(one.bytes(), options);
  const pipeline::Summary summary = validator.summary();
  ASSERT_TRUE(summary.exists()) << testing::PrintToString(rendered(validator));
  if (device != nullptr) options.devices = device->as_list();
  std::vector<pipeline::Stage> stages;
  const Outcome outcome = validator.check(described.made_of(summary, stages), options);

  std::vector<std::string> found;
  std::string messages;
  bool has_error = false;
  for (const pipeline::Finding& finding : validator.pipeline_findings()) {
    found.push_back(finding.rule->code + as_expected(finding.vuid) +
                    label_of(one, finding.here.inst) + label_of(one, finding.there.inst));
    messages += std::string("\n  ") + finding.message;
    has_error |= finding.level == Level::error;
    EXPECT_TRUE(is_registered(finding)) << "no SPVET_VUID for " << found.back();
    EXPECT_EQ(finding.there_note != nullptr, finding.there.stage != pipeline::Site::kNoStage);
    for (const InstIndex inst : {finding.here.inst, finding.there.inst})
      EXPECT_TRUE(inst == InstIndex::none || std::ranges::binary_search(summary.cited(), inst));
  }
  EXPECT_THAT(found, testing::UnorderedElementsAreArray(described.expected)) << messages;
  EXPECT_EQ(outcome, has_error ? Outcome::invalid : Outcome::valid);
}

TEST(Corpus, EachPipelineReportsExactlyWhatItExpects) {
  for (const Case& one : all_cases()) {
    for (const CasePipeline& described : one.pipelines) {
      if (described.device_words.empty()) expect_findings(one, described, nullptr);
      if (described.needs_no_device) continue;
      const CaseDevice device(one.device_words_of(described));
      expect_findings(one, described, &device);
    }
  }
}

}  // namespace
}  // namespace spvet::test
