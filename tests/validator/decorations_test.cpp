#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "tests/support/corpus.h"

namespace spvet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Decoration kKinds[] = {Decoration::Flat, Decoration::Patch, Decoration::RowMajor,
                                 Decoration::NonUniform, Decoration::PerPrimitiveEXT};

std::vector<uint32_t> annotated(const std::string& annotations, const std::string& globals) {
  return test::assembled("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 " +
                         annotations + " %int = OpTypeInt 32 0 " + globals);
}

const Decorated* first_of(std::span<const Decorated> rows, Decoration kind) {
  const auto found = std::ranges::find(rows, kind, &Decorated::kind);
  return found == rows.end() ? nullptr : &*found;
}

void expect_plain_search(const Module& module, Id id, Decoration kind) {
  EXPECT_EQ(module.find_decoration(id, kind), first_of(module.decorations(id), kind));
  EXPECT_EQ(module.any_member_has(id, kind),
            first_of(module.member_decorations(id), kind) != nullptr);
  for (uint32_t member = 0; member < 3; ++member) {
    const DecorationList list = module.member_decorations(id, member);
    EXPECT_EQ(list.find(kind), first_of(list, kind));
    EXPECT_EQ(std::ssize(list),
              std::ranges::count(module.member_decorations(id), member, &Decorated::member));
  }
}

TEST(Decorations, ListsOfEveryLengthAgreeWithAPlainSearch) {
  std::mt19937 random(1);
  Validator validator;
  for (uint32_t length = 1; length < 300; ++length) {
    std::string annotations;
    for (uint32_t row = 0; row < length; ++row) {
      const std::string target = random() % 2 == 0 ? " %a " : " %b ";
      annotations += random() % 2 == 0
                         ? " OpDecorate" + target
                         : " OpMemberDecorate" + target + std::to_string(random() % 3);
      // Most rows are of one kind, so that long lists lack others.
      const Decoration kind = kKinds[random() % 10 == 0 ? random() % 5 : length % 5];
      annotations += std::string(" ") + grammar::find(kind)->name();
    }
    const std::vector<uint32_t> words =
        annotated(annotations, "%a = OpTypeStruct %int %int %int %b = OpTypeStruct %int %int %int");
    validator.validate(std::as_bytes(std::span(words)), {});
    ASSERT_EQ(validator.module().decoration_table.rows.size(), length);
    for (const Type& type : validator.module().all_types()) {
      for (const Decoration kind : kKinds) expect_plain_search(validator.module(), type.id, kind);
    }
  }
}

// A group of `kinds` decorations, applied to `count` members, each `repeats` times.
std::vector<uint32_t> grouped(uint32_t kinds, uint32_t count, uint32_t repeats) {
  std::string annotations;
  for (const grammar::Entry& entry : grammar::table(OperandKind::Decoration).entries()) {
    if (!entry.operands().empty() || kinds == 0) continue;
    --kinds;
    annotations += std::string(" OpDecorate %g ") + entry.name();
  }
  annotations += " %g = OpDecorationGroup OpGroupMemberDecorate %g";
  for (uint32_t index = 0; index < count * repeats; ++index) {
    annotations += " %s " + std::to_string(index % count);
  }
  return annotated(annotations, "%s = OpTypeStruct %int");
}

TEST(DecorationGroups, RepeatsDoNotCountAgainstTheLimit) {
  const std::vector<uint32_t> words = grouped(40, 3, 1000);
  Validator validator;
  validator.validate(std::as_bytes(std::span(words)), {});
  EXPECT_EQ(validator.module().decoration_table.rows.size(), 40 + 40 * 3 * 2);
}

TEST(DecorationGroups, AreRefusedPastTheLimit) {
  const std::vector<uint32_t> words = grouped(40, 3000, 1);
  Validator validator;
  EXPECT_EQ(validator.validate(std::as_bytes(std::span(words)), {}), Outcome::invalid);
  EXPECT_THAT(test::rendered(validator), ElementsAre(HasSubstr("apply 120000 decorations")));
}

TEST(DecorationGroups, PayTheBudgetBeforeTheyExpand) {
  const std::vector<uint32_t> words = grouped(15, 3000, 1);
  Validator validator;
  EXPECT_EQ(validator.validate(std::as_bytes(std::span(words)), {.work_budget = 2 * words.size()}),
            Outcome::over_budget);
  EXPECT_EQ(validator.module().decoration_table.rows.size(), 15U);
}

}  // namespace
}  // namespace spvet
