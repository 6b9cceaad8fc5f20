#include "engine/base/sparse_map.h"

#include <gtest/gtest.h>

#include <map>
#include <random>

namespace spvet {
namespace {

TEST(SparseMap, AgreesWithAnOrderedMapOnKeysOfEverySize) {
  Heap heap(system_allocator());
  Arena arena(heap);
  SparseMap map(arena);
  std::map<uint64_t, uint32_t> expected;
  std::mt19937_64 random(1);
  for (uint32_t value = 1; value <= 3200; ++value) {
    const uint64_t key = random() >> (63 - (value - 1) / 50);
    ASSERT_EQ(map.find(key), expected[key]);
    ASSERT_TRUE(heap.guard([&] { map[key] = expected[key] = value; }));
  }
  for (const auto& [key, value] : expected) EXPECT_EQ(map.find(key), value);
}

}  // namespace
}  // namespace spvet
