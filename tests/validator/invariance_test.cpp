// What must not change a module's diagnostics.
#include <gtest/gtest.h>

#include <cstring>
#include <random>

#include "engine/text/disassembler.h"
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

bool is_readable(const Case& one) {
  Validator validator;
  validator.validate(one.bytes(), one.command.options);
  for (const Diagnostic& diagnostic : validator.diagnostics()) {
    if (diagnostic.rule->group == Group::essential) return false;
  }
  return true;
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
  for (const Case& one : all_cases()) {
    if (one.words.size() == kHeaderWords) continue;
    const Options fast = one.command.options_with_levels();
    Options general = fast;
    general.fast_paths = false;
    for (int round = 0; round < 100; ++round) {
      std::vector<uint32_t> words = one.words;
      for (int edits = round % 3; edits > 0; --edits) mutate(words, random);
      const auto bytes = std::as_bytes(std::span(words));
      Validator fresh;
      ASSERT_EQ(messages(reused, bytes, fast), messages(fresh, bytes, general))
          << one.name << ", round " << round;
    }
  }
}

TEST(Invariance, ByteOrderAndAlignment) {
  Validator validator;
  for (const Case& one : all_cases()) {
    if (!is_readable(one)) continue;
    const Options options = one.command.options_with_levels();
    const std::vector<std::string> expected = messages(validator, one.bytes(), options);

    std::vector<uint32_t> swapped = one.words;
    for (uint32_t& word : swapped) word = __builtin_bswap32(word);
    EXPECT_EQ(messages(validator, std::as_bytes(std::span(swapped)), options), expected)
        << one.name;

    std::vector<std::byte> shifted(one.size + 1);
    std::memcpy(&shifted[1], one.words.data(), one.size);
    EXPECT_EQ(messages(validator, std::span(shifted).subspan(1), options), expected) << one.name;
  }
}

TEST(Invariance, SparseIds) {
  constexpr uint32_t kSpread = 4001;
  for (const Case& one : all_cases()) {
    if (!is_readable(one) || one.words[3] > 1000) continue;
    const Options options = one.command.options_with_levels();
    Validator validator;
    validator.validate(one.bytes(), options);
    const Module& module = validator.module();
    std::vector<uint32_t> spread = one.words;
    spread[3] *= kSpread;
    for (const InstIndex index : module.all_insts()) {
      OperandReader reader = module.operands(module.inst(index));
      for (Operand operand{}; reader.next(operand);) {
        if (grammar::table(operand.kind).category != grammar::Category::id) continue;
        spread[module.insts.first_word[index] + operand.word] *= kSpread;
      }
    }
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
