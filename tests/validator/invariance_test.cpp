// What must not change a module's diagnostics.
#include <gtest/gtest.h>

#include <cstring>
#include <random>
#include <set>

#include "engine/base/compiler.h"
#include "engine/text/disassembler.h"
#include "passes/framework/registry.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

std::vector<std::string> messages(Validator& validator, std::span<const std::byte> bytes,
                                  const Options& options) {
  EXPECT_NE(validator.validate(bytes, options), Outcome::out_of_memory);
  return rendered(validator);
}

std::vector<std::string> codes(std::span<const uint32_t> words, const Options& options) {
  Validator validator;
  validator.validate(std::as_bytes(words), options);
  std::vector<std::string> found;
  for (const Diagnostic& diagnostic : validator.diagnostics()) {
    found.push_back(std::to_string(raw(diagnostic.inst)) + diagnostic.rule->code);
  }
  return found;
}

void mutate(std::vector<uint32_t>& words, std::mt19937& random) {
  uint32_t& word = words[kHeaderWords + random() % (words.size() - kHeaderWords)];
  const bool starts_instruction = word > 0xFFFF;
  switch (random() % 4) {
    case 0:
      word ^= 1U << random() % (starts_instruction ? 18 : 8);
      break;
    case 1:
      word = words[random() % words.size()];
      break;
    default:
      word = starts_instruction ? word + 1 : static_cast<uint32_t>(random() % (words[3] + 1ULL));
  }
}

TEST(Invariance, FastPathsAgreeWithTheGeneralOneOnMutants) {
  Validator reused;
  // Pass --gtest_random_seed=N for other mutants.
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  const CaseDevice device({"vulkan1.3"});
  for (const Case& one : all_cases()) {
    if (one.words.size() == kHeaderWords) continue;
    for (int round = 0; round < 100; ++round) {
      Options fast = one.command.options_with_levels();
      if (round % 4 == 3) fast.devices = device.as_list();
      if (round % 5 == 4) fast.specialization = kAwkwardValues;
      Options general = fast;
      general.fast_paths = false;
      std::vector<uint32_t> words = one.words;
      for (int edits = round % 3; edits > 0; --edits) mutate(words, random);
      const auto bytes = std::as_bytes(std::span(words));
      Validator fresh;
      ASSERT_EQ(messages(reused, bytes, fast), messages(fresh, bytes, general))
          << one.name << ", round " << round;
    }
  }
}

TEST(Invariance, WhatAValidatorSawBeforeAndHowThatEnded) {
  const std::vector<Case>& cases = all_cases();
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  Validator reused;
  std::set<Outcome> endings;
  for (const Case& one : cases) {
    const Case& other = cases[random() % cases.size()];
    Options earlier = other.command.options_with_levels();
    earlier.verdict_only = random() % 3 == 0;
    if (random() % 3 == 0) earlier.work_budget = other.words.size() + random() % 64;
    endings.insert(reused.validate(other.bytes(), earlier));

    const Options options = one.command.options_with_levels();
    Validator fresh;
    EXPECT_EQ(messages(reused, one.bytes(), options), messages(fresh, one.bytes(), options))
        << one.name << " after " << other.name;
  }
  EXPECT_EQ(endings, (std::set{Outcome::valid, Outcome::invalid, Outcome::over_budget}));
}

TEST(Invariance, ByteOrderAndAlignment) {
  Validator validator;
  for (const Case& one : all_cases()) {
    if (!is_readable(validator, one)) continue;
    cli::Settings settings = one.command;
    settings.levels.push_back({.level = Level::off, .rule = find_rule("byte-order")});
    const Options options = settings.options_with_levels();
    const std::vector<std::string> expected = messages(validator, one.bytes(), options);

    std::vector<uint32_t> swapped = one.words;
    for (uint32_t& word : swapped) word = swap_bytes(word);
    EXPECT_EQ(messages(validator, std::as_bytes(std::span(swapped)), options), expected)
        << one.name;

    std::vector<std::byte> shifted(one.size + 1);
    std::memcpy(&shifted[1], one.words.data(), one.size);
    EXPECT_EQ(messages(validator, std::span(shifted).subspan(1), options), expected) << one.name;
  }
}

TEST(Invariance, SparseIds) {
  constexpr uint32_t kSpread = 4001;
  Validator validator;
  for (const Case& one : all_cases()) {
    if (!is_readable(validator, one) || one.words[3] > 1000) continue;
    const Options options = one.command.options_with_levels();
    std::vector<uint32_t> spread =
        renumbered(validator.module(), [](uint32_t id) { return id * kSpread; });
    spread[3] *= kSpread;
    EXPECT_EQ(codes(spread, options), codes(one.words, options)) << one.name;
  }
}

TEST(Invariance, DisassemblingAndAssembling) {
  for (const Case& one : all_cases()) {
    if (!one.expected.empty()) continue;
    const text::Disassembly disassembly =
        text::Disassembler(one.words, text::IdStyle::raw).module();
    const std::vector<uint32_t> words = assembled(disassembly.text);
    EXPECT_TRUE(std::equal(words.begin() + kHeaderWords, words.end(),
                           one.words.begin() + kHeaderWords, one.words.end()))
        << one.name;
  }
}

TEST(Truncation, EveryPrefixOfAShaderIsInvalid) {
  const std::string module = read_text(SPVET_SOURCE_DIR "/corpus/examples/blur.comp.spv");
  Validator validator;
  const Options options{.target = *find_target("vulkan1.1")};
  ASSERT_EQ(validator.validate(std::as_bytes(std::span(module)), options), Outcome::valid);
  for (size_t size = 0; size < module.size(); ++size) {
    const std::vector<char> prefix(module.data(), module.data() + size);
    ASSERT_EQ(validator.validate(std::as_bytes(std::span(prefix)), options), Outcome::invalid)
        << size;
    ASSERT_FALSE(rendered(validator).empty());
  }
}

}  // namespace
}  // namespace spvet::test
