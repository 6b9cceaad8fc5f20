// Pipelines through the C interface.
#include <gmock/gmock.h>

#include <cstring>
#include <thread>

#include "tests/api/pipeline_shaders.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

spvet_diagnostic diagnostic_at(const ValidatorHandle& validator, size_t index) {
  spvet_diagnostic found{.struct_size = sizeof found};
  EXPECT_EQ(spvet_diagnostic_get(validator.get(), index, &found), SPVET_OK);
  return found;
}

std::vector<std::string> rules_broken(const TwoStages& pair, const spvet_options& options = {}) {
  const ValidatorHandle validator = make_validator(options);
  const spvet_result result = pair.check_on(validator);
  std::vector<std::string> codes(spvet_diagnostic_count(validator.get()));
  for (size_t index = 0; index < codes.size(); ++index)
    codes[index] = diagnostic_at(validator, index).rule;
  EXPECT_EQ(result, codes.empty() ? SPVET_VALID : SPVET_INVALID);
  return codes;
}

TEST(Pipeline, AFindingHasBothSidesAndOutlivesTheSummaries) {
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(TwoStages(4).check_on(validator), SPVET_INVALID);
  ASSERT_EQ(spvet_diagnostic_count(validator.get()), 1U);
  const spvet_diagnostic found = diagnostic_at(validator, 0);
  EXPECT_STREQ(found.rule, "input-unwritten");
  EXPECT_STREQ(found.vuid, "VUID-RuntimeSpirv-OpEntryPoint-08743");
  EXPECT_EQ(found.level, SPVET_LEVEL_ERROR);
  EXPECT_EQ(std::pair(found.stage, found.instruction), std::pair(1U, 17U));
  EXPECT_EQ(std::pair(found.other_stage, found.other_instruction), std::pair(0U, 15U));

  for (const auto write : {spvet_diagnostic_message, spvet_diagnostic_note}) {
    char text[256];
    const size_t length = write(validator.get(), 0, text, sizeof text);
    EXPECT_EQ(length, std::strlen(text));
    EXPECT_THAT(text, HasSubstr(write == spvet_diagnostic_note ? "\"uv\"" : "vec4<f32>"));
    EXPECT_EQ(write(validator.get(), 0, text, 4), length);
    EXPECT_EQ(std::strlen(text), 3U);
    EXPECT_EQ(write(validator.get(), 0, nullptr, 4), length);
    EXPECT_EQ(write(validator.get(), 1, text, sizeof text), 0U);
    EXPECT_STREQ(text, "");
    EXPECT_EQ(write(nullptr, 0, nullptr, 0), 0U);
  }
}

TEST(Pipeline, AndAModuleReplaceEachOthersDiagnostics) {
  const ValidatorHandle validator = make_validator();
  const Words words = invalid_module();
  ASSERT_EQ(TwoStages(4).check_on(validator), SPVET_INVALID);
  ASSERT_EQ(validate(validator, words), SPVET_INVALID);
  const spvet_diagnostic found = diagnostic_at(validator, 0);
  EXPECT_STREQ(found.rule, "result-type");
  EXPECT_EQ(std::pair(found.stage, found.other_stage), std::pair(SPVET_NO_STAGE, SPVET_NO_STAGE));
  EXPECT_EQ(spvet_diagnostic_note(validator.get(), 0, nullptr, 0), 0U);
  ASSERT_EQ(TwoStages(2).check_on(validator), SPVET_VALID);
  EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
  ASSERT_EQ(TwoStages(4).check_on(validator), SPVET_INVALID);
  spvet_validator_trim(validator.get(), 0);
  EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
}

TEST(Diagnostics, TheFirstReleasesStructureIsNotOverrun) {
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(TwoStages(4).check_on(validator), SPVET_INVALID);
  constexpr uint32_t kOldSize = 16 + 2 * sizeof(const char*);
  spvet_diagnostic found{.struct_size = kOldSize, .stage = 99};
  ASSERT_EQ(spvet_diagnostic_get(validator.get(), 0, &found), SPVET_OK);
  EXPECT_STREQ(found.vuid, "VUID-RuntimeSpirv-OpEntryPoint-08743");
  EXPECT_EQ(std::pair(found.struct_size, found.stage), std::pair(kOldSize, 99U));
}

TEST(Pipeline, EachFieldOfAStageCounts) {
  const auto with_fragment = [](spvet_stage stage) {
    TwoStages pair(2);
    stage.summary = pair.fragment.get();
    pair.stages[1] = stage;
    return rules_broken(pair);
  };
  EXPECT_THAT(with_fragment({.entry = "shade", .stage = kFragmentBit}), IsEmpty());
  EXPECT_THAT(with_fragment({.entry = "main"}), ElementsAre("stage-entry-missing"));
  EXPECT_THAT(with_fragment({.stage = 0x8}), ElementsAre("stage-entry-missing"));
  EXPECT_THAT(with_fragment({.flags = 2}), ElementsAre("subgroup-request"));
  EXPECT_THAT(with_fragment({.subgroup_size = 3}), ElementsAre("subgroup-request"));
  TwoStages pair(4);
  pair.stages[0] = {.stage = kVertexBit};
  EXPECT_THAT(rules_broken(pair), IsEmpty());
}

TEST(Pipeline, EachPartOfTheStateCountsOnceItIsStated) {
  TwoStages pair(2);
  spvet_pipeline& pipeline = pair.pipeline;
  pipeline.flags = SPVET_PIPELINE_HAS_LAYOUT | SPVET_PIPELINE_HAS_ATTRIBUTES;
  const DeviceHandle device = make_device({});
  EXPECT_THAT(rules_broken(pair, {.device = device.get()}),
              ElementsAre("pipeline-feature", "descriptor-missing", "push-range-missing"));
  spvet_binding bindings[] = {{1, 2, kUniformBuffer, 1, kFragmentBit}, {0, 0, kStorageBuffer, 1}};
  spvet_push_range range{kFragmentBit, 16, 4};
  spvet_attribute attribute{3, 103};  // VK_FORMAT_R32G32_SFLOAT
  pipeline.bindings = bindings;
  pipeline.binding_count = std::size(bindings);
  pipeline.push_ranges = &range;
  pipeline.attributes = &attribute;
  pipeline.push_range_count = pipeline.attribute_count = 1;
  EXPECT_THAT(rules_broken(pair, {.device = device.get()}), IsEmpty());
  pipeline.set_count = 100;
  EXPECT_THAT(rules_broken(pair, {.device = device.get()}), ElementsAre("pipeline-limit"));
  bindings[0].type = kStorageBuffer;
  range.offset = 12;
  attribute.format = 101;  // VK_FORMAT_R32G32_UINT
  EXPECT_THAT(rules_broken(pair),
              ElementsAre("attribute-type", "descriptor-type", "push-range-exceeded"));
}

TEST(Pipeline, ItsKindAndTopologyCount) {
  TwoStages pair(2);
  pair.pipeline.flags = SPVET_PIPELINE_HAS_TOPOLOGY;
  pair.pipeline.topology = 3;  // VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST
  EXPECT_THAT(rules_broken(pair), IsEmpty());
  pair.pipeline.topology = 10;  // VK_PRIMITIVE_TOPOLOGY_PATCH_LIST
  EXPECT_EQ(rules_broken(pair).size(), 1U);
  pair.pipeline = {.struct_size = sizeof pair.pipeline,
                   .kind = SPVET_KIND_GRAPHICS,
                   .stages = &pair.stages[1],
                   .stage_count = 1};
  EXPECT_THAT(rules_broken(pair), ElementsAre("stage-missing"));
  pair.pipeline.flags = SPVET_PIPELINE_IS_LIBRARY;
  EXPECT_THAT(rules_broken(pair), IsEmpty());
  pair.pipeline.kind = SPVET_KIND_COMPUTE;
  EXPECT_THAT(rules_broken(pair), testing::Contains("stage-conflict"));
}

TEST(Pipeline, ObeysLevelsAndVerdictOnly) {
  const TwoStages pair(4);
  const spvet_rule_level warn{"pipeline", SPVET_LEVEL_WARNING};
  const ValidatorHandle lenient = make_validator({.levels = &warn, .level_count = 1});
  EXPECT_EQ(pair.check_on(lenient), SPVET_VALID);
  EXPECT_EQ(diagnostic_at(lenient, 0).level, SPVET_LEVEL_WARNING);
  const ValidatorHandle brief = make_validator({.flags = SPVET_VERDICT_ONLY});
  EXPECT_EQ(pair.check_on(brief), SPVET_INVALID);
  EXPECT_EQ(spvet_diagnostic_count(brief.get()), 0U);
  EXPECT_EQ(TwoStages(2).check_on(brief), SPVET_VALID);
}

TEST(Pipeline, EachMistakeInItsDescriptionHasItsResult) {
  const TwoStages pair(4);
  const ValidatorHandle validator = make_validator();
  const auto result_of = [&](spvet_pipeline pipeline) {
    EXPECT_EQ(pair.check_on(validator), SPVET_INVALID);
    if (pipeline.struct_size == 0) pipeline.struct_size = sizeof pipeline;
    const spvet_result result = spvet_check_pipeline(validator.get(), &pipeline);
    EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
    return result;
  };
  const spvet_stage stages[] = {{}, {.stage = 3}, {.stage = kVertexBit, .flags = 4}};
  const spvet_binding binding{.flags = 2};
  const spvet_push_range range{};
  const spvet_attribute attribute{};
  constexpr uint32_t kLayout = SPVET_PIPELINE_HAS_LAYOUT;
  const spvet_pipeline malformed[] = {
      {.struct_size = 8},
      {.stage_count = 1},
      {.stages = pair.stages, .stage_count = SIZE_MAX},
      {.stages = &stages[0], .stage_count = 1},
      {.stages = &stages[1], .stage_count = 1},
      {.flags = kLayout, .binding_count = 1},
      {.flags = kLayout, .push_range_count = 1},
      {.flags = kLayout, .set_count = SIZE_MAX},
      {.flags = SPVET_PIPELINE_HAS_ATTRIBUTES, .attribute_count = 1},
      {.bindings = &binding, .binding_count = 1},
      {.push_ranges = &range, .push_range_count = 1},
      {.set_count = 1},
      {.attributes = &attribute, .attribute_count = 1},
      {.topology = 3}};
  for (const spvet_pipeline& one : malformed)
    EXPECT_EQ(result_of(one), SPVET_PIPELINE_MALFORMED) << &one - malformed;
  const spvet_pipeline unsupported[] = {
      {.flags = 0x10},
      {.kind = 5},
      {.stages = &stages[2], .stage_count = 1},
      {.flags = kLayout, .bindings = &binding, .binding_count = 1}};
  for (const spvet_pipeline& one : unsupported)
    EXPECT_EQ(result_of(one), SPVET_PIPELINE_UNSUPPORTED) << &one - unsupported;
  EXPECT_EQ(spvet_check_pipeline(validator.get(), nullptr), SPVET_PIPELINE_MALFORMED);
  EXPECT_EQ(spvet_check_pipeline(nullptr, &pair.pipeline), SPVET_OUT_OF_MEMORY);

  struct {
    spvet_pipeline known;
    size_t added;
  } newer{pair.pipeline, 0};
  newer.known.struct_size = sizeof newer;
  EXPECT_EQ(spvet_check_pipeline(validator.get(), &newer.known), SPVET_INVALID);
  newer.added = 1;
  EXPECT_EQ(spvet_check_pipeline(validator.get(), &newer.known), SPVET_PIPELINE_UNSUPPORTED);
}

TEST(Threads, ShareSummaries) {
  const TwoStages fitting(2);
  const TwoStages unfitting(4);
  const std::string blob = stored(fitting.vertex);
  std::vector<std::jthread> running(4);
  for (std::jthread& thread : running) {
    thread = std::jthread([&] {
      const ValidatorHandle validator = make_validator();
      for (int round = 0; round < 200; ++round) {
        EXPECT_EQ(fitting.check_on(validator), SPVET_VALID);
        EXPECT_EQ(unfitting.check_on(validator), SPVET_INVALID);
        EXPECT_EQ(stored(fitting.vertex), blob);
      }
    });
  }
}

}  // namespace
}  // namespace spvet::test
