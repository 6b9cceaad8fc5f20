#include "bench/shapes/shapes.h"

#include <gtest/gtest.h>

#include "tests/support/corpus.h"

namespace spvet::bench {
namespace {

TEST(Shapes, AreValidAndTheirTwinsHaveOneError) {
  Validator validator;
  for (const Shape& shape : all_shapes()) {
    for (const bool faulty : {false, true}) {
      const std::vector<uint32_t> words = generate(shape, shape.base_size, faulty);
      EXPECT_EQ(validator.validate(std::as_bytes(std::span(words)), shape.options()),
                faulty ? Outcome::invalid : Outcome::valid)
          << shape.name;
      const std::vector<std::string> messages = test::rendered(validator);
      EXPECT_EQ(messages.size(), faulty ? 1U : 0U)
          << shape.name << testing::PrintToString(messages);
    }
  }
}

}  // namespace
}  // namespace spvet::bench
