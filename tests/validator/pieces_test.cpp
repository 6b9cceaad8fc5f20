// Threads decode a module piece by piece, and must find what one thread finds.
#include <gtest/gtest.h>

#include <random>

#include "tests/support/corpus.h"
#include "tests/support/threads.h"

namespace spvet::test {
namespace {

using Words = std::vector<uint32_t>;

constexpr int kFunctions = 64;
constexpr int kSums = 40;
// Finding the pieces, indexing them, counting their ids, scanning them, and the walk.
constexpr int kRunsWithoutFault = 5;

// Each function calls the next. `body` goes into the middle of each, with its number for `#`.
Words module_with(const std::string& body = "", const std::string& between = "") {
  std::string source = R"(OpCapability Shader OpCapability DemoteToHelperInvocation
      OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main "main"
      OpExecutionMode %main OriginUpperLeft %file = OpString "a.frag"
      %void = OpTypeVoid %int = OpTypeInt 32 1 %one = OpConstant %int 1
      %fn = OpTypeFunction %void %takes_int = OpTypeFunction %void %int
      %main = OpFunction %void None %fn %entry = OpLabel %call = OpFunctionCall %void %f0 %one
      OpReturn OpFunctionEnd )";
  std::string text = between + R"( %f# = OpFunction %void None %takes_int
      %p# = OpFunctionParameter %int %entry# = OpLabel OpBranch %body# %body# = OpLabel )" +
                     body;
  for (int sum = 0; sum < kSums; ++sum)
    text += " %s#_" + std::to_string(sum) + " = OpIAdd %int %p# %one\n";
  for (int function = 0; function < kFunctions; ++function) {
    const std::string number = std::to_string(function);
    for (const char letter : text) source += letter == '#' ? number : std::string(1, letter);
    if (function + 1 < kFunctions)
      source +=
          "%c" + number + " = OpFunctionCall %void %f" + std::to_string(function + 1) + " %one ";
    source += "OpReturn OpFunctionEnd\n";
  }
  return assembled(source);
}

std::vector<size_t> offsets_of(const Words& words, Op opcode) {
  std::vector<size_t> offsets;
  for (size_t offset = kHeaderWords; offset < words.size(); offset += words[offset] >> 16) {
    if (static_cast<Op>(words[offset]) == opcode) offsets.push_back(offset);
  }
  return offsets;
}

// What the decoder has found out, as numbers.
Words tables_of(const Module& module) {
  Words all;
  const auto add = [&](auto... numbers) { (all.push_back(static_cast<uint32_t>(numbers)), ...); };
  for (const InstIndex index : module.all_insts())
    add(module.insts.opcode[index], module.insts.first_word[index],
        module.insts.result_type[index]);
  for (const IdRecord& id : module.ids.dense()) add(id.inst, id.type, id.row, id.opcode, id.flags);
  if (module.functions.cells.empty()) return all;
  for (uint32_t opcode = 0; opcode <= UINT16_MAX; ++opcode)
    add(module.uses(static_cast<Op>(opcode)));
  for (const Block& block : module.blocks.cells) add(block.label, block.terminator, block.function);
  for (const Function& function : module.functions.cells) {
    add(function.id, function.insts.first, function.insts.last, function.blocks.first,
        function.blocks.last, function.parameter_count, function.stages.bits());
    for (const Call& call : function.calls) add(call.inst, call.callee);
  }
  return all;
}

class PiecesOnThreads : public testing::Test {
 protected:
  // The first rule that is broken, or "". The validators are reused, so they must forget well too.
  std::string compare(const Words& words) {
    const auto bytes = std::as_bytes(std::span(words));
    const Outcome outcome = serial_.validate(bytes, {});
    for (Validator& parallel : parallel_) {
      runs_ = 0;
      EXPECT_EQ(parallel.validate(bytes, {}), outcome);
      EXPECT_EQ(rendered(parallel), rendered(serial_));
      if (outcome == Outcome::valid) {
        EXPECT_TRUE(tables_of(parallel.module()) == tables_of(serial_.module()));
      }
    }
    return serial_.diagnostics().empty() ? "" : serial_.diagnostics().front().rule->code;
  }

  int runs() const { return runs_; }

 private:
  int runs_ = 0;
  Validator serial_;
  Validator parallel_[2] = {Validator(system_allocator(), eager_threads(2, runs_)),
                            Validator(system_allocator(), eager_threads(7, runs_))};
};

TEST_F(PiecesOnThreads, FillTheSameTables) {
  for (const Words& words : {module_with(), module_with("OpDemoteToHelperInvocation"),
                             module_with("", "OpLine %file 1 1")}) {
    EXPECT_EQ(compare(words), "");
    EXPECT_EQ(runs(), kRunsWithoutFault);
  }
}

TEST_F(PiecesOnThreads, GrowTheColumnsForShortInstructions) {
  Words words = module_with();
  words.insert(words.end() - 1, 20000, 1U << 16 | raw(Op::NoLine));
  EXPECT_EQ(compare(words), "");
  EXPECT_EQ(runs(), kRunsWithoutFault);
}

// The numbers are the first words of OpFunctionEnd and OpFunction.
TEST_F(PiecesOnThreads, AreNotMisledByOperandsThatLookLikeABoundary) {
  EXPECT_EQ(compare(module_with("OpLine %file 65592 327734")), "");
  EXPECT_EQ(compare(module_with("OpLine %file 1 65592 OpLine %file 1 1")), "");
}

TEST_F(PiecesOnThreads, FindAnIdThatTwoFunctionsDefine) {
  const Words valid = module_with();
  const std::vector<size_t> sums = offsets_of(valid, Op::IAdd);
  const uint32_t a_type = valid[sums.front() + 1];
  for (const size_t other : {size_t{1}, sums.size() / 16, sums.size() / 2, sums.size() - 1}) {
    for (const uint32_t id : {valid[sums.front() + 2], a_type}) {
      Words words = valid;
      words[sums[other] + 2] = id;
      EXPECT_EQ(compare(words), "id-redefined");
    }
  }
  Words words = valid;
  for (size_t sum = kSums; sum < sums.size(); ++sum)
    words[sums[sum] + 2] = words[sums[sum % kSums] + 2];
  EXPECT_EQ(compare(words), "id-redefined");
  EXPECT_EQ(compare(valid), "");
}

TEST_F(PiecesOnThreads, FindTheFirstFaultOfFramingOrLayout) {
  const Words valid = module_with();
  const struct {
    Op of;
    size_t word;
    uint32_t becomes;
    const char* rule;
  } faults[] = {
      {Op::IAdd, 0, raw(Op::IAdd), "word-count"},
      {Op::IAdd, 0, 5U << 16 | 0xFFFE, "unknown-opcode"},
      {Op::IAdd, 2, 0, "id-out-of-bounds"},
      {Op::IAdd, 2, valid[3], "id-out-of-bounds"},
      {Op::IAdd, 0, 5U << 16 | raw(Op::Decorate), "section-order"},
      {Op::Return, 0, 1U << 16 | raw(Op::NoLine), "unterminated"},
      {Op::FunctionEnd, 0, 1U << 16 | raw(Op::NoLine), "unterminated"},
      {Op::Branch, 0, 2U << 16 | raw(Op::FunctionEnd), "unterminated"},
  };
  for (const auto& fault : faults) {
    const std::vector<size_t> places = offsets_of(valid, fault.of);
    Words words = valid;
    for (const size_t place : {places.back(), places[places.size() / 2], places.front()}) {
      words[place + fault.word] = fault.becomes;
      EXPECT_EQ(compare(words), fault.rule);
    }
  }
  Words cut = valid;
  cut.resize(offsets_of(valid, Op::IAdd).back() + 2);
  EXPECT_EQ(compare(cut), "truncated");
}

TEST_F(PiecesOnThreads, FindADeclarationAfterDefinitions) {
  EXPECT_NE(compare(module_with("", "%d# = OpFunction %void None %fn OpFunctionEnd")), "");
}

TEST_F(PiecesOnThreads, AgreeOnRandomEdits) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  const Words valid = module_with("OpLine %file 1 1");
  for (int round = 0; round < 200; ++round) {
    Words words = valid;
    const auto any_word = [&]() -> uint32_t& {
      return words[kHeaderWords + random() % (words.size() - kHeaderWords)];
    };
    for (int edit = 0; edit <= round % 3; ++edit) any_word() = any_word();
    compare(words);
  }
}

}  // namespace
}  // namespace spvet::test
