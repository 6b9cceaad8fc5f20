#include "engine/base/interner.h"

#include <gtest/gtest.h>

#include <set>
#include <vector>

namespace spvet {
namespace {

TEST(Interner, GivesOneNumberOnlyToEqualLists) {
  Heap heap(system_allocator());
  Arena arena(heap);
  // Far more lists than it has room for.
  Interner interner(arena, 1);
  const uint32_t empty = interner.number_of({});
  std::set<uint32_t> numbers{empty};
  for (uint32_t value = 0; value < 100; ++value) {
    EXPECT_TRUE(numbers.insert(interner.number_of(std::vector{value, value})).second);
  }
  EXPECT_EQ(interner.number_of({}), empty);
  EXPECT_EQ(interner.number_of(std::vector{0U, 0U}), empty + 1);
}

}  // namespace
}  // namespace spvet
