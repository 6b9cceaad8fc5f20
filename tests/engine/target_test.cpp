#include "engine/target.h"

#include <gtest/gtest.h>

namespace spvet {
namespace {

TEST(Target, EachNameFindsItself) {
  for (const Target& target : all_targets()) EXPECT_EQ(find_target(target.name), &target);
}

// As spirv-val reads them.
TEST(Target, VersionsAfterANameChangeNothing) {
  const char* const cases[][2] = {{"vulkan1.2spv1.5", "vulkan1.2"},
                                  {"vulkan1.3.0", "vulkan1.3"},
                                  {"vulkan1.3.250.1", "vulkan1.3"},
                                  {"vulkan1.1spv1.5", "vulkan1.1"},
                                  {"vulkan1.1.0spv1.4", "vulkan1.1"},
                                  {"vulkan1.1spv1.4.0", "vulkan1.1spv1.4"},
                                  {"opencl1.2embedded.1", "opencl1.2embedded"},
                                  {"opengl4.5spv1.3", "opengl4.5"},
                                  {"spv1.3.0", "spv1.3"}};
  for (const auto& [given, meant] : cases)
    EXPECT_EQ(find_target(given), find_target(meant)) << given;
}

TEST(Target, ATypoIsNone) {
  for (const char* typo : {"", "vulkan1", "vulkan1.22", "vulkan1.2x", "vulkan1.2.", "vulkan1.2.0x",
                           "vulkan1.2spv", "vulkan1.2spv1.9", "vulkan1.1spv1.44", "spv1.10",
                           "spv1.3spv1.4", "opencl2.0embeded", "opencl2.0.1embedded"}) {
    EXPECT_EQ(find_target(typo), nullptr) << typo;
  }
}

}  // namespace
}  // namespace spvet
