#include "engine/module/stages.h"

#include <gtest/gtest.h>

#include "engine/grammar/grammar.h"

namespace spvet {
namespace {

TEST(Stages, EveryModelOfTheGrammarHasABitOfItsOwn) {
  Stages seen;
  for (const grammar::Entry& entry : grammar::table(OperandKind::ExecutionModel).entries()) {
    const Stages own = ExecutionModel{entry.value};
    ASSERT_FALSE(own.empty() || own.has_any(seen)) << entry.name();
    EXPECT_EQ(raw(own.first()), entry.value);
    seen = seen | own;
  }
  EXPECT_EQ(seen, Stages::all());
}

}  // namespace
}  // namespace spvet
