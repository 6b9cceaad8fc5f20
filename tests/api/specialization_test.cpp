// Specialization as an argument of a call.
#include <array>

#include "tests/api/device_shaders.h"
#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

using Entries = std::vector<spvet_specialization_entry>;

class Specialization : public testing::Test {
 protected:
  // The data is exactly as long as it is said to be, so that a sanitizer sees a read beyond it.
  spvet_result with(const Entries& entries, const Words& data) const {
    const spvet_specialization values{static_cast<uint32_t>(entries.size()), entries.data(),
                                      data.size() * sizeof(uint32_t), data.data()};
    return validate(validator, words, values);
  }

  std::string first_rule() const {
    spvet_diagnostic found{.struct_size = sizeof found};
    return spvet_diagnostic_get(validator.get(), 0, &found) == SPVET_OK ? found.rule : "";
  }

  Words words = adjustable_shader();
  CacheHandle cache = make_cache();
  DeviceHandle device = make_device({});
  ValidatorHandle validator = make_validator(cache.get(), {.device = device.get()});
};

TEST_F(Specialization, ValuesReplaceTheDefaultsForOneCall) {
  const Entries entries = {{99, 8, 4}, {kLengthId, 4, 4}, {kWidthId, 0, 4}};
  EXPECT_EQ(with(entries, {128, 2, 0}), SPVET_VALID);
  EXPECT_EQ(with(entries, {129, 2, 0}), SPVET_INVALID);
  EXPECT_EQ(first_rule(), "device-limit");
  EXPECT_EQ(with(entries, {128, 1, 0}), SPVET_INVALID);
  EXPECT_EQ(validate(validator, words), SPVET_VALID);
  words = adjustable_shader(129);
  EXPECT_EQ(with({}, {}), SPVET_INVALID);
  EXPECT_EQ(with({{kWidthId, 0, 4}}, {64}), SPVET_VALID);
}

TEST_F(Specialization, NeedsNoDeviceAndNoAlignment) {
  validator = make_validator({.target = "vulkan1.0"});
  EXPECT_EQ(with({{kLengthId, 1, 4}}, {0x1FF, 0xFFFFFF00}), SPVET_INVALID);
  EXPECT_EQ(with({{kLengthId, 1, 4}}, {0x2FF, 0xFFFFFF00}), SPVET_VALID);
}

TEST_F(Specialization, AWrongSizeIsAFindingOnlyIfTheModuleHasTheId) {
  validator = make_validator({.target = "vulkan1.0"});
  words = adjustable_shader(1, 2, true);
  for (const size_t size : {0U, 1U, 3U, 4U, 8U, 12U}) {
    EXPECT_EQ(with({{99, 0, size}}, {2, 0, 0}), SPVET_VALID);
    with({{kLengthId, 0, size}}, {2, 0, 0});
    EXPECT_EQ(first_rule(), size == 4 ? "" : "spec-value-size");
    EXPECT_EQ(with({{kDoubleId, 0, size}}, {2, 0, 0}), size == 8 ? SPVET_VALID : SPVET_INVALID);
  }
}

TEST_F(Specialization, ABadEntryGivesNoVerdictAndLeavesNoOldOne) {
  const auto after_a_failure = [&](const Entries& entries) {
    const Words invalid = invalid_module();
    EXPECT_EQ(validate(validator, invalid), SPVET_INVALID);
    const spvet_result result = with(entries, {1, 2});
    EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
    return result;
  };
  EXPECT_EQ(after_a_failure({{9, 4, 4}}), SPVET_VALID);
  for (const Entries& entries : {Entries{{9, 5, 4}}, Entries{{9, 8, 0}},
                                 Entries{{9, UINT32_MAX, 4}}, Entries{{9, 4, SIZE_MAX - 1}}}) {
    EXPECT_EQ(after_a_failure(entries), SPVET_VALUE_OUTSIDE_DATA);
  }
  EXPECT_EQ(after_a_failure({{9, 0, 4}, {1, 0, 4}, {9, 4, 4}}), SPVET_VALUE_REPEATED);
  const spvet_specialization_entry entry{9, 0, 4};
  EXPECT_EQ(validate(validator, words, {1, nullptr, 4, words.data()}), SPVET_VALUE_OUTSIDE_DATA);
  EXPECT_EQ(validate(validator, words, {1, &entry, 4, nullptr}), SPVET_VALUE_OUTSIDE_DATA);
}

TEST_F(Specialization, TheCacheKnowsTheValuesAndNotTheirLayout) {
  const auto hits_with = [&](const Entries& entries, const Words& data) {
    EXPECT_EQ(with(entries, data), SPVET_VALID);
    return spvet_validator_hit_cache(validator.get()) != 0;
  };
  EXPECT_FALSE(hits(validator, words));
  EXPECT_TRUE(hits_with({}, {7}));
  EXPECT_FALSE(hits_with({{kWidthId, 0, 4}, {kLengthId, 4, 4}}, {8, 9}));
  EXPECT_TRUE(hits_with({{kLengthId, 0, 4}, {kWidthId, 8, 4}}, {9, 0, 8}));
  EXPECT_FALSE(hits_with({{kWidthId, 0, 4}, {kLengthId, 4, 4}}, {9, 8}));

  const std::array<uint8_t, 32> digest{};
  const spvet_specialization_entry entry{kWidthId, 0, 4};
  const auto by_digest = [&](uint32_t width) {
    const spvet_specialization values{1, &entry, sizeof width, &width};
    return spvet_validate_specialized_with_digest(validator.get(), words.data(),
                                                  words.size() * sizeof(uint32_t), &values,
                                                  digest.data(), digest.size());
  };
  for (const int is_second : {0, 1}) {
    EXPECT_EQ(by_digest(128), SPVET_VALID);
    EXPECT_EQ(spvet_validator_hit_cache(validator.get()), is_second);
    EXPECT_EQ(by_digest(129), SPVET_INVALID);
  }
}

TEST_F(Specialization, EachEntryCostsOneUnitOfWork) {
  words = valid_module();
  validator = make_validator({.work_budget = words.size() + 2});
  EXPECT_EQ(with({{1, 0, 4}, {2, 0, 4}}, {0}), SPVET_VALID);
  EXPECT_EQ(with({{1, 0, 4}, {2, 0, 4}, {3, 0, 4}}, {0}), SPVET_OVER_BUDGET);
  // These are not even read.
  EXPECT_EQ(validate(validator, words, {UINT32_MAX}), SPVET_OVER_BUDGET);
}

}  // namespace
}  // namespace spvet::test
