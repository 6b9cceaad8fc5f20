// Faults of grammar that filling a message's blanks can make.
#include <gmock/gmock.h>

#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

TEST(Wording, NoMessageOfTheCorpusHasAWrongArticleOrMarkup) {
  const auto faults = testing::ContainsRegex(" (its|the) the | a (Input|Output|Image|Op)|~");
  Validator validator;
  for (const Case& one : all_cases()) {
    validator.validate(one.bytes(), one.command.options_with_levels());
    EXPECT_THAT(rendered(validator), testing::Each(testing::Not(faults))) << one.name;
  }
}

TEST(Wording, OperandNamesHaveNoMarkup) {
  for (const grammar::Entry& entry : grammar::table(InstructionSet::Core).entries()) {
    for (const grammar::OperandSpec& operand : entry.operands()) {
      EXPECT_THAT(operand.name(), testing::Not(testing::HasSubstr("~"))) << entry.name();
    }
  }
}

}  // namespace
}  // namespace spvet::test
