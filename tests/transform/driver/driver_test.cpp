// Runs a compute shader and its variants on Mesa's software Vulkan driver.
#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "tests/support/corpus.h"
#include "tests/vulkan_host/compute_host.h"
#include "tools/transform/generator.h"

namespace spvet::test {
namespace {

constexpr uint32_t kWorkgroups = 8;
constexpr uint32_t kCells = 8 * kWorkgroups;
constexpr uint32_t kVariants = 8;

TEST(Driver, VariantsGiveTheSameBuffer) {
  const vulkan::ComputeHost host;
  std::vector<uint32_t> input(kCells);
  std::iota(input.begin(), input.end(), 0xFFFFFFE0);

  for (const std::string name : {"mix.comp.spv", "mix.comp.opt.spv"}) {
    const std::string bytes = read_text(SPVET_SOURCE_DIR "/tests/transform/driver/" + name);
    const transform::Source source(std::as_bytes(std::span(bytes)), {});
    const std::vector<uint32_t> expected = host.run(source.module().words, input, kWorkgroups);
    ASSERT_NE(expected, input);
    ASSERT_EQ(std::set(expected.begin(), expected.end()).size(), kCells);

    for (uint32_t seed = 1; seed <= kVariants; ++seed) {
      transform::Variant variant(source);
      const uint32_t count = 150 * seed;
      ASSERT_EQ(transform::generate(variant, seed, count).size(), count);
      EXPECT_EQ(host.run(variant.program.words(), input, kWorkgroups), expected)
          << name << " --seed " << seed << " --count " << count;
    }
  }
}

}  // namespace
}  // namespace spvet::test
