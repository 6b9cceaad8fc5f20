// Random steps over the corpus.
#include <algorithm>

#include "engine/cfg/cfg.h"
#include "tests/support/corpus.h"
#include "tests/transform/subject.h"
#include "tools/transform/generator.h"
#include "tools/transform/record.h"
#include "tools/transform/shrink.h"

namespace spvet::test {
namespace {

using transform::Kind;
using transform::Source;
using transform::Step;
using transform::Variant;
using KindCounts = std::array<size_t, transform::kKindNames.size()>;

// Takes the steps through their record, and validates after each.
void check_steps(std::span<const std::byte> bytes, const Options& options, uint64_t seed,
                 uint32_t count, KindCounts& counts) {
  const Source source(bytes, options);
  Variant generated(source);
  const std::string record = transform::write_record(transform::generate(generated, seed, count));

  Variant variant(source);
  ASSERT_TRUE(
      std::ranges::equal(std::as_bytes(std::span<const uint32_t>(variant.program.words())), bytes));
  const Findings original = findings(variant.program.words(), options);
  for (const Step& step : transform::read_record(record, "record")) {
    ASSERT_TRUE(try_apply(step, variant)) << transform::write_record({&step, 1});
    const Findings found = findings(variant.program.words(), options);
    ASSERT_TRUE(std::ranges::includes(original, found))
        << testing::PrintToString(found) << " after " << transform::write_record({&step, 1});
    ++counts[step.index()];
  }
  EXPECT_EQ(variant.program.words(), generated.program.words());
}

TEST(Property, CorpusCasesStayValidAfterEveryStep) {
  KindCounts counts{};
  Validator validator;
  uint64_t seed = 0;
  for (const Case& one : all_cases()) {
    if (validator.validate(one.bytes(), one.command.options) != Outcome::valid) continue;
    SCOPED_TRACE(one.name);
    check_steps(one.bytes(), one.command.options, ++seed, 60, counts);
  }
  EXPECT_GT(std::ranges::min(counts), 200);
}

TEST(Property, CompiledShadersStayValidAfterEveryStep) {
  KindCounts counts{};
  uint64_t seed = 0;
  for (const std::filesystem::path& path : files_under("corpus", ".spv")) {
    SCOPED_TRACE(path.string());
    const std::string bytes = read_text(path);
    const bool is_kernel = path.stem().extension() == ".cl";
    const Options options{*find_target(is_kernel ? "opencl2.2" : "vulkan1.3")};
    check_steps(std::as_bytes(std::span(bytes)), options, ++seed, 300, counts);
  }
  EXPECT_GT(std::ranges::min(counts), 200);
}

TEST(Property, TheDeepestBlockIsWhereTheRuleOnNestingStarts) {
  Validator validator;
  size_t nested = 0;
  for (const Case& one : all_cases()) {
    Options options = one.command.options;
    if (validator.validate(one.bytes(), options) != Outcome::valid ||
        !validator.module().has(Capability::Shader))
      continue;
    const Source source(one.bytes(), options);
    const transform::Program program(source);
    uint32_t& limit = options.limits.control_flow_nesting_depth = 0;
    for (const transform::Instruction& instruction : program.instructions())
      limit = std::max(limit, instruction.block->nesting_depth);
    EXPECT_EQ(validator.validate(one.bytes(), options), Outcome::valid) << one.name;
    if (limit-- == 0) continue;
    EXPECT_EQ(validator.validate(one.bytes(), options), Outcome::invalid) << one.name;
    ++nested;
  }
  EXPECT_GT(nested, 5);
}

class Blur : public testing::Test {
 protected:
  const std::string bytes = read_text(SPVET_SOURCE_DIR "/corpus/examples/blur.comp.spv");
  const Source source{std::as_bytes(std::span(bytes)), {}};
};

TEST_F(Blur, AnyPartOfARecordGivesAValidModule) {
  Variant whole(source);
  const std::vector<Step> steps = transform::generate(whole, 1, 400);
  for (size_t stride = 2; stride < 20; ++stride) {
    std::vector<Step> part;
    for (size_t index = 0; index < steps.size(); ++index) {
      if (index % stride != 0) part.push_back(steps[index]);
    }
    Variant variant(source);
    EXPECT_LT(replay(part, variant).size(), part.size());
    EXPECT_TRUE(findings(variant.program.words(), {}).empty()) << stride;
  }
}

TEST_F(Blur, DominanceAfterEditsIsThatOfTheWrittenModule) {
  Variant variant(source);
  transform::generate(variant, 5, 300, {{Kind::dead_block}});
  const std::vector<uint32_t> words = variant.program.words();
  const Source written(std::as_bytes(std::span(words)), {});
  transform::Scratch scratch;
  const Cfg cfg(written.module(), written.module().functions[FunctionIndex{1}], scratch.arena);
  const auto block = [&](Node node) { return variant.program.block(cfg.label(node)); };
  ASSERT_GT(cfg.size(), 300);
  for (Node above = 0; above < cfg.size(); ++above) {
    for (Node below = 0; below < cfg.size(); ++below) {
      ASSERT_EQ(block(above)->dominates(*block(below)), cfg.dominators().dominates(above, below));
    }
  }
}

TEST_F(Blur, OnlyTakesOneKindAndItsHelpers) {
  using enum Kind;
  const std::vector<Kind> allowed[] = {{split_block},
                                       {dead_block, split_block},
                                       {copy_object},
                                       {equation},
                                       {phi_synonym, split_block, dead_block, copy_object},
                                       {use_synonym, copy_object}};
  for (const std::vector<Kind>& kinds : allowed) {
    Variant variant(source);
    KindCounts counts{};
    for (const Step& step : transform::generate(variant, 2, 100, {kinds.data(), 1})) {
      ++counts[step.index()];
    }
    size_t total = 0;
    for (const Kind kind : kinds) total += counts[raw(kind)];
    EXPECT_EQ(total, 100);
    EXPECT_GT(counts[raw(kinds[0])], 30) << transform::kKindNames[raw(kinds[0])];
  }
}

TEST_F(Blur, StopsAtTheLimitOnIds) {
  const Options options{.limits = {.id_bound = source.module().bound + 5}};
  const Source tight(std::as_bytes(std::span(bytes)), options);
  Variant variant(tight);
  const size_t taken = transform::generate(variant, 3, 1000, {{Kind::split_block}}).size();
  EXPECT_GE(taken, 5);
  EXPECT_LT(taken, 1000);
  EXPECT_TRUE(findings(variant.program.words(), options).empty());
}

TEST_F(Blur, ShrinkingLeavesNoStepToSpare) {
  const auto has_dead_copy = [](std::span<const uint32_t> words) {
    const Source variant(std::as_bytes(words), {});
    const Module& module = variant.module();
    return module.uses(Op::CopyObject) && module.uses(Op::ConstantFalse);
  };
  Variant whole(source);
  const std::vector<Step> kept = shrink(source, transform::generate(whole, 4, 300), has_dead_copy);
  EXPECT_LT(kept.size(), 8);
  for (size_t cut = 0; cut <= kept.size(); ++cut) {
    std::vector<Step> rest;
    for (size_t index = 0; index < kept.size(); ++index) {
      if (index != cut) rest.push_back(kept[index]);
    }
    Variant variant(source);
    replay(rest, variant);
    EXPECT_EQ(has_dead_copy(variant.program.words()), cut == kept.size());
  }
}

}  // namespace
}  // namespace spvet::test
