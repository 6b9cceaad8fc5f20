#include "engine/text/source_files.h"

#include <gtest/gtest.h>

#include <random>

namespace spvet::text {
namespace {

TEST(SourceFiles, TheLastLineWithANumberWins) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  for (int round = 0; round < 200; ++round) {
    std::string text;
    std::map<uint32_t, std::string> expected;
    uint32_t number = 1;
    for (int row = 0; row < 40; ++row) {
      if (row > 0) text += random() % 2 == 0 ? "\n" : "\r\n";
      if (random() % 6 == 0) {
        number = static_cast<uint32_t>(random() % 30);
        text += "#line " + std::to_string(number);
      } else {
        text += expected[number++] = "row " + std::to_string(row);
      }
    }
    SourceFiles files;
    const uint32_t file = files.add("a.frag");
    files.set_text(file, text);
    for (number = 0; number < 80; ++number) {
      const std::string wanted = expected.contains(number) ? expected[number] : "none";
      ASSERT_EQ(files.line(file, number).value_or("none"), wanted) << number << " in\n" << text;
    }
  }
}

}  // namespace
}  // namespace spvet::text
