// Optional groups of rules cost nothing where their findings cannot show.
#include <initializer_list>

#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

// Breaks only the pedantic rule bitcast-to-same-type.
Words pedantic_module() { return function_of("%same = OpBitcast %int %one"); }

// A finding would not fit this budget, so the result tells whether the rule ran.
spvet_result with_tight_budget(const Words& words, uint32_t flags,
                               std::initializer_list<spvet_rule_level> levels) {
  return validate(make_validator({.flags = flags,
                                  .work_budget = words.size() + 32,
                                  .levels = levels.begin(),
                                  .level_count = levels.size()}),
                  words);
}

TEST(Groups, AreOffUntilTheyAreNamed) {
  EXPECT_EQ(with_tight_budget(pedantic_module(), 0,
                              {{"strict", SPVET_LEVEL_ERROR}, {"suspicious", SPVET_LEVEL_ERROR}}),
            SPVET_VALID);
  EXPECT_EQ(with_tight_budget(pedantic_module(), 0, {{"pedantic", SPVET_LEVEL_WARNING}}),
            SPVET_OVER_BUDGET);
  EXPECT_EQ(with_tight_budget(pedantic_module(), 0,
                              {{"pedantic", SPVET_LEVEL_WARNING}, {"pedantic", SPVET_LEVEL_OFF}}),
            SPVET_VALID);
}

TEST(Groups, RunForAVerdictOnlyIfTheyCanChangeIt) {
  EXPECT_EQ(
      with_tight_budget(pedantic_module(), SPVET_VERDICT_ONLY, {{"pedantic", SPVET_LEVEL_WARNING}}),
      SPVET_VALID);
  EXPECT_EQ(
      with_tight_budget(pedantic_module(), SPVET_VERDICT_ONLY, {{"pedantic", SPVET_LEVEL_ERROR}}),
      SPVET_INVALID);
}

TEST(Groups, TheByteOrderDoesNotBringInTheOtherStrictRules) {
  EXPECT_EQ(with_tight_budget(doubtful_module(), 0, {{"byte-order", SPVET_LEVEL_ERROR}}),
            SPVET_VALID);
  EXPECT_EQ(with_tight_budget(doubtful_module(), 0, {{"duplicate-case", SPVET_LEVEL_WARNING}}),
            SPVET_OVER_BUDGET);
}

}  // namespace
}  // namespace spvet::test
