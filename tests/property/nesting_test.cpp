// The sweep over plainly nested functions against the general rules on structure.
#include <gtest/gtest.h>

#include <random>

#include "tests/property/written_blocks.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

// Writes blocks in a compiler's order: each step turns one plain block into a construct.
class Program {
 public:
  explicit Program(std::mt19937& random) : random_(random) {
    for (auto steps = 1 + random() % 5; steps > 0; --steps) {
      const size_t at = random() % blocks_.size();
      if (blocks_[at].merge == kUnset && !is_continue_target(at)) grow(at);
    }
    for (auto edits = random() % 3; edits > 0; --edits) edit(blocks_[random() % blocks_.size()]);
  }

  std::string assembly() const { return assembly_of(blocks_); }

 private:
  bool is_continue_target(size_t at) const {
    for (const Written& block : blocks_) {
      if (block.continue_target == at) return true;
    }
    return false;
  }

  // Puts `count` new blocks after `at`. The last takes over its branch.
  void insert_after(size_t at, size_t count) {
    const auto shift = [&](size_t& node) { node += node > at && node != kUnset ? count : 0; };
    for (Written& block : blocks_) {
      for (size_t& target : block.targets) shift(target);
      shift(block.merge);
      shift(block.continue_target);
    }
    blocks_.insert(blocks_.begin() + static_cast<ptrdiff_t>(at), count, Written{{at + count}});
  }

  void grow(size_t at) {
    const auto kind = random_() % 3;
    insert_after(at, kind == 0 ? 3 : 4);
    if (kind == 0) {
      blocks_[at] = {{at + 1, at + 2}, at + 3};
    } else if (kind == 1) {
      blocks_[at] = {{at + 3, at + 1, at + 2, at + 2 + (random_() % 3)}, at + 4, kUnset, true};
    } else {
      blocks_[at] = {{at + 1}};
      blocks_[at + 1] = {{at + 2, at + 4}, at + 4, at + 3};
      blocks_[at + 2] = {{at + 3}};
      blocks_[at + 3] = {{at + 1}};
    }
  }

  void edit(Written& block) {
    const size_t node = random_() % blocks_.size();
    const auto kind = random_() % 6;
    if (kind == 0 && block.merge != kUnset) {
      (block.continue_target != kUnset && random_() % 2 == 0 ? block.continue_target
                                                             : block.merge) = node;
    } else if (kind == 1) {
      block.merge = block.continue_target = kUnset;
    } else if (kind == 2 && !block.is_switch) {
      block.targets.clear();
    } else if (block.targets.empty() || (kind == 3 && block.targets.size() == 1)) {
      block.targets.push_back(node);
    } else {
      block.targets[random_() % block.targets.size()] = node;
    }
  }

  std::mt19937& random_;
  std::vector<Written> blocks_{1};
};

TEST(Nesting, TheSweepAgreesWithTheGeneralRules) {
  static constexpr LevelOverride kStrict[] = {{.group = Group::strict}};
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  Validator validator;
  int valid = 0;
  int invalid = 0;
  for (int round = 0; round < 10000; ++round) {
    const std::string text = Program(random).assembly();
    const std::vector<uint32_t> words = assembled(text);
    Options options{.levels = kStrict};
    if (round % 4 == 0) options.limits.control_flow_nesting_depth = random() % 4;
    const Outcome outcome = validator.validate(std::as_bytes(std::span(words)), options);
    ++(outcome == Outcome::valid ? valid : invalid);
    const std::vector<std::string> fast = rendered(validator);
    options.fast_paths = false;
    validator.validate(std::as_bytes(std::span(words)), options);
    ASSERT_EQ(fast, rendered(validator)) << text;
  }
  EXPECT_GT(valid, 1000);
  EXPECT_GT(invalid, 1000);
}

}  // namespace
}  // namespace spvet::test
