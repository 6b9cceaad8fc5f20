// What holds for every module of the corpus. Pass --gtest_random_seed=N for other random choices.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "tests/fuzz/targets.h"
#include "tests/support/corpus.h"
#include "tests/support/threads.h"

namespace spvet::test {
namespace {

using fuzz::Words;

constexpr size_t kBoundWord = 3;

fuzz::Random seeded() { return fuzz::Random(GTEST_FLAG_GET(random_seed)); }

Outcome validate(Validator& validator, const Words& words, const Case& one) {
  return validator.validate(std::as_bytes(std::span(words)), one.command.options_with_levels());
}

TEST(Renumbering, ShuffledIdsKeepTheVerdict) {
  fuzz::Random random = seeded();
  Validator validator;
  size_t changed = 0;
  for (const Case& one : all_cases()) {
    if (!is_readable(validator, one) || one.words[kBoundWord] > 10000) continue;
    Words numbers(one.words[kBoundWord]);
    std::iota(numbers.begin(), numbers.end(), 0);
    std::shuffle(numbers.begin() + 1, numbers.end(), random);
    const Words shuffled = renumbered(
        validator.module(), [&](uint32_t id) { return id < numbers.size() ? numbers[id] : id; });
    changed += shuffled != one.words ? 1 : 0;
    const Outcome expected = validate(validator, one.words, one);
    EXPECT_EQ(validate(validator, shuffled, one), expected) << one.name;
  }
  EXPECT_GT(changed, all_cases().size() / 2);
}

TEST(Truncation, ACutInsideAnInstructionOrAFunctionIsInvalid) {
  Validator validator;
  size_t words = 0;
  for (const Case& one : all_cases()) {
    if (!is_readable(validator, one)) continue;
    words += one.words.size();
    size_t start = kHeaderWords;
    bool is_in_function = false;
    for (size_t size = 0; size < one.words.size(); ++size) {
      if (size == start + (one.words[start] >> 16)) {
        const auto opcode = static_cast<Op>(one.words[start] & 0xFFFF);
        if (is_one_of(opcode, Op::Function, Op::FunctionEnd))
          is_in_function = opcode == Op::Function;
        start = size;
      }
      const Words prefix(one.words.data(), one.words.data() + size);
      const Outcome outcome = validate(validator, prefix, one);
      ASSERT_TRUE(outcome == Outcome::invalid ||
                  (outcome == Outcome::valid && size == start && !is_in_function))
          << one.name << ", " << size << " words";
    }
  }
  EXPECT_GT(words, 10000U);
}

TEST(Threads, EveryCaseWithSeveralFunctionsKeepsItsDiagnostics) {
  fuzz::Random random = seeded();
  int runs = 0;
  Validator serial;
  Validator parallel(system_allocator(), eager_threads(3, runs));
  for (const Case& one : all_cases()) {
    if (!is_readable(serial, one) || serial.module().all_functions().size() < 2) continue;
    for (int round = 0; round < 4; ++round) {
      const Words words = round == 0 ? one.words : fuzz::mutated(one.words, random);
      ASSERT_EQ(validate(parallel, words, one), validate(serial, words, one)) << one.name;
      EXPECT_EQ(rendered(parallel), rendered(serial)) << one.name;
    }
  }
  EXPECT_GT(runs, 20);
}

TEST(Assembly, CompiledShadersSurviveARoundTripWithNames) {
  for (const auto& path : files_under("corpus", ".spv")) {
    const Words words = fuzz::words_of(read_text(path));
    const text::Assembly again =
        text::assemble(text::Disassembler(words, text::IdStyle::friendly).module().text);
    ASSERT_EQ(again.words.size(), words.size()) << path;
    // Ids get new numbers, so each word must stand for one other throughout.
    std::map<uint32_t, uint32_t> new_numbers;
    for (size_t at = kHeaderWords; at < words.size(); ++at) {
      if (words[at] == again.words[at]) continue;
      ASSERT_LT(words[at], words[kBoundWord]) << path;
      ASSERT_EQ(new_numbers.try_emplace(words[at], again.words[at]).first->second, again.words[at])
          << path;
    }
  }
}

std::string mutant(const fuzz::FuzzTarget& target, std::string input, fuzz::Random& random) {
  if (target.takes_modules && input.size() >= kHeaderWords * sizeof(uint32_t))
    return fuzz::bytes_of(fuzz::mutated(fuzz::words_of(input), random));
  if (!input.empty()) input[random() % input.size()] = input[random() % input.size()];
  return input;
}

// The validator's target also compares a new validator with one that last saw something else.
TEST(FuzzTargets, KeepTheirPromisesOnSeedsAndMutants) {
  fuzz::Random random = seeded();
  for (const fuzz::FuzzTarget* target : fuzz::kTargets) {
    const std::vector<std::string> seeds = target->seeds();
    for (int round = 0; round < 300; ++round) {
      std::string input = seeds[random() % seeds.size()];
      for (int edits = round % 4; edits > 0; --edits) input = mutant(*target, input, random);
      ASSERT_NO_THROW(target->run(input)) << target->name << ", round " << round;
    }
  }
}

}  // namespace
}  // namespace spvet::test
