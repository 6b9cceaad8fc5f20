// Summaries through the C interface: making, reading and storing them.
#include <gmock/gmock.h>

#include <functional>

#include "tests/api/pipeline_shaders.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

spvet_status summary_status(const ValidatorHandle& validator) {
  spvet_summary* made = nullptr;
  const spvet_status status = spvet_summary_create(validator.get(), nullptr, &made);
  EXPECT_EQ(owned(made) != nullptr, status == SPVET_OK);
  return status;
}

spvet_entry_point first_entry(const SummaryHandle& summary) {
  spvet_entry_point entry{.struct_size = sizeof entry};
  EXPECT_EQ(spvet_summary_get_entry(summary.get(), 0, &entry), SPVET_OK);
  return entry;
}

TEST(Summary, TellsItsEntryPointsAndBindings) {
  const SummaryHandle summary = summary_of(fragment_shader(2));
  EXPECT_EQ(spvet_summary_entry_count(summary.get()), 1U);
  spvet_entry_point entry = first_entry(summary);
  EXPECT_EQ(std::string(entry.name, entry.name_size), "shade");
  EXPECT_EQ(entry.stage, kFragmentBit);
  EXPECT_THAT(entry.workgroup_size, ElementsAre(0, 0, 0));
  EXPECT_THAT(entry.push_range, FieldsAre(kFragmentBit, 16, 4));
  EXPECT_EQ(entry.binding_count, 1U);
  spvet_binding binding{};
  EXPECT_EQ(spvet_summary_get_binding(summary.get(), 0, 0, &binding), SPVET_OK);
  EXPECT_THAT(binding, FieldsAre(1, 2, kUniformBuffer, 1, kFragmentBit, 0));

  EXPECT_EQ(spvet_summary_get_binding(summary.get(), 0, 1, &binding), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_get_binding(summary.get(), 1, 0, &binding), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_get_binding(summary.get(), 0, 0, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_get_entry(summary.get(), 1, &entry), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_get_entry(summary.get(), 0, nullptr), SPVET_ERROR_ARGUMENT);
  --entry.struct_size;
  EXPECT_EQ(spvet_summary_get_entry(summary.get(), 0, &entry), SPVET_ERROR_ARGUMENT);
}

TEST(Summary, FollowsTheValuesAndSurvivesTheDevicesFindings) {
  const DeviceHandle device = make_device({});
  const spvet_specialization_entry width{kWidthId, 0, sizeof(uint32_t)};
  for (const uint32_t flags : {0U, SPVET_VERDICT_ONLY}) {
    const ValidatorHandle validator = make_validator({.flags = flags, .device = device.get()});
    for (const uint32_t value : {8U, 129U}) {
      const spvet_specialization values{1, &width, sizeof value, &value};
      EXPECT_EQ(summarize(validator, adjustable_shader(), &values),
                value == 8 ? SPVET_VALID : SPVET_INVALID);
      const SummaryHandle summary = take_summary(validator);
      EXPECT_THAT(first_entry(summary).workgroup_size, ElementsAre(value, 1, 1));
      EXPECT_THAT(first_entry(summary).push_range, FieldsAre(0, 0, 0));
    }
  }
}

TEST(Summary, IsOnlyThatOfTheModuleJustSummarized) {
  const CacheHandle cache = make_cache();
  const ValidatorHandle validator = make_validator(cache.get());
  const Words shader = vertex_shader();
  const spvet_specialization no_data{.entry_count = 1};
  EXPECT_EQ(summary_status(validator), SPVET_ERROR_NO_SUMMARY);
  const std::function<void()> steps[] = {
      [&] { EXPECT_FALSE(hits(validator, shader)); },
      [&] { EXPECT_TRUE(hits(validator, shader)); },
      [&] { EXPECT_EQ(summarize(validator, invalid_module()), SPVET_INVALID); },
      [&] { EXPECT_EQ(summarize(validator, adjustable_shader(1, 1)), SPVET_INVALID); },
      [&] { EXPECT_EQ(summarize(validator, shader, &no_data), SPVET_VALUE_OUTSIDE_DATA); },
      [&] { EXPECT_EQ(TwoStages(2).check_on(validator), SPVET_VALID); },
      [&] { spvet_validator_trim(validator.get(), 0); },
      [&] { spvet_validator_set_options(validator.get(), nullptr); }};
  for (const auto& step : steps) {
    EXPECT_EQ(summarize(validator, shader), SPVET_VALID);
    EXPECT_EQ(spvet_validator_hit_cache(validator.get()), 0);
    EXPECT_EQ(summary_status(validator), SPVET_OK);
    step();
    EXPECT_EQ(summary_status(validator), SPVET_ERROR_NO_SUMMARY) << &step - steps;
  }
}

TEST(Summary, IsWholeOrMissingUnderAnyBudget) {
  const Words shader = fragment_shader(2);
  const std::string whole = stored(summary_of(shader));
  for (uint64_t budget = 1;; ++budget) {
    const ValidatorHandle validator = make_validator({.work_budget = budget});
    if (summarize(validator, shader) == SPVET_OVER_BUDGET) {
      ASSERT_EQ(summary_status(validator), SPVET_ERROR_NO_SUMMARY);
      continue;
    }
    EXPECT_GT(budget, shader.size());
    EXPECT_EQ(stored(take_summary(validator)), whole);
    return;
  }
}

TEST(Summary, NullPointersAreRefused) {
  const SummaryHandle summary = summary_of(vertex_shader());
  spvet_summary* made = summary.get();
  size_t size = 0;
  spvet_entry_point entry{.struct_size = sizeof entry};
  EXPECT_EQ(spvet_summarize(nullptr, "", 0, nullptr), SPVET_OUT_OF_MEMORY);
  EXPECT_EQ(spvet_summarize(make_validator().get(), nullptr, 20, nullptr), SPVET_INVALID);
  EXPECT_EQ(spvet_summary_create(nullptr, nullptr, &made), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(made, nullptr);
  EXPECT_EQ(spvet_summary_create(make_validator().get(), nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_import(nullptr, 1, nullptr, &made), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_import("", 0, nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_export(nullptr, nullptr, &size), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_export(summary.get(), nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_summary_entry_count(nullptr), 0U);
  EXPECT_EQ(spvet_summary_get_entry(nullptr, 0, &entry), SPVET_ERROR_ARGUMENT);
  spvet_summary_destroy(nullptr);
}

class SummaryBlob : public testing::Test {
 protected:
  static spvet_status status_of(std::string_view bytes) {
    spvet_summary* made = nullptr;
    const spvet_status status = spvet_summary_import(bytes.data(), bytes.size(), nullptr, &made);
    EXPECT_EQ(owned(made) != nullptr, status == SPVET_OK);
    return status;
  }

  static std::string with_checksum(std::string bytes) {
    const api::Hash checksum = api::hash_bytes(bytes.data(), bytes.size());
    return bytes.append(checksum.begin(), checksum.end());
  }

  SummaryHandle source = summary_of(fragment_shader(4));
  std::string blob = stored(source);
  std::string body = blob.substr(0, blob.size() - sizeof(api::Hash));
};

TEST_F(SummaryBlob, HasTheStatedFrame) {
  const size_t words = (blob.size() - 48) / sizeof(uint32_t);
  std::string header("SPVETSM\n\1\0\0\0", 12);
  header += {static_cast<char>(words), static_cast<char>(words >> 8), 0, 0};
  header.append(api::kFingerprint.begin(), api::kFingerprint.end());
  EXPECT_EQ(blob.substr(0, 32), header);
  EXPECT_EQ(blob, with_checksum(body));
}

TEST_F(SummaryBlob, ComesBackFromAnyAlignmentAndNeedsItsBytesNoLonger) {
  spvet_summary* made = nullptr;
  ASSERT_EQ(spvet_summary_import(&(' ' + blob)[1], blob.size(), nullptr, &made), SPVET_OK);
  const SummaryHandle imported = owned(made);
  EXPECT_EQ(stored(imported), blob);
  TwoStages pair(2);
  pair.stages[1].summary = made;
  EXPECT_EQ(pair.check_on(make_validator()), SPVET_INVALID);
}

TEST_F(SummaryBlob, IsNotWrittenToASmallBuffer) {
  std::string room(blob.size() + 1, 'x');
  size_t size = blob.size() - 1;
  EXPECT_EQ(spvet_summary_export(source.get(), room.data(), &size), SPVET_INCOMPLETE);
  EXPECT_EQ(size, 0U);
  EXPECT_EQ(room, std::string(room.size(), 'x'));
  size = room.size();
  EXPECT_EQ(spvet_summary_export(source.get(), room.data(), &size), SPVET_OK);
  EXPECT_EQ(size, blob.size());
  EXPECT_EQ(room, blob + 'x');
}

TEST_F(SummaryBlob, WithAnyDamageIsRefused) {
  for (size_t bit = 0; bit < blob.size() * 8; ++bit) {
    std::string damaged = blob;
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
    EXPECT_NE(status_of(damaged), SPVET_OK);
  }
  for (size_t size = 0; size < blob.size(); ++size) {
    EXPECT_EQ(status_of(blob.substr(0, size)),
              size < 8 ? SPVET_ERROR_BLOB_FOREIGN : SPVET_ERROR_BLOB_DAMAGED);
  }
  EXPECT_EQ(status_of(blob + std::string(4, '\0')), SPVET_ERROR_BLOB_DAMAGED);
  EXPECT_EQ(status_of(with_checksum(body.substr(0, 32).replace(12, 4, 4, '\0'))),
            SPVET_ERROR_BLOB_DAMAGED);
}

TEST_F(SummaryBlob, FromAnotherVersionByteOrderOrRulesIsStale) {
  for (const size_t offset : {8U, 11U, 16U}) {
    std::string other = body;
    other[offset] = static_cast<char>(other[offset] ^ 0x80);
    EXPECT_EQ(status_of(with_checksum(other)), SPVET_ERROR_BLOB_STALE) << offset;
  }
}

TEST_F(SummaryBlob, AndACachesAreForeignToEachOther) {
  const CacheHandle cache = make_cache();
  EXPECT_EQ(spvet_cache_import(cache.get(), blob.data(), blob.size()), SPVET_ERROR_BLOB_FOREIGN);
  size_t size = blob.size();
  ASSERT_EQ(spvet_cache_export(cache.get(), blob.data(), &size), SPVET_OK);
  EXPECT_EQ(status_of(blob.substr(0, size)), SPVET_ERROR_BLOB_FOREIGN);
}

}  // namespace
}  // namespace spvet::test
