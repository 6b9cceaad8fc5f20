#include <gmock/gmock.h>

#include "tests/transform/subject.h"

namespace spvet::test {
namespace {

using testing::HasSubstr;
using transform::DeadBlock;
using transform::SplitBlock;

DeadBlock dead_block(Subject& m, const std::string& after, const std::string& name) {
  return {m.at(after, Op::Branch), m[name], true};
}

TEST(Position, CountsAnOpcodeFromItsAnchorThroughTheFunction) {
  Subject m({kDiamond});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("a", Op::IMul, 4), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("unknown", Op::IMul), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("int_1", Op::IMul), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("a", Op::IMul, 2), m["new"]}));
  EXPECT_THAT(m.text(), HasSubstr("%left = OpLabel\nOpBranch %new\n%new = OpLabel\n%in_left ="));
}

TEST(SplitBlock, NeedsAFreshIdBelowTheLimit) {
  Subject m({kDiamond}, {.limits = {.id_bound = 100}});
  for (const Id id : {Id::none, m["a"], m["int"], m["main"], Id{100}}) {
    EXPECT_TRUE(m.refuses(SplitBlock{m.at("b"), id}));
  }
  EXPECT_TRUE(m.takes(SplitBlock{m.at("b"), Id{99}}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("a"), Id{99}}));
}

TEST(SplitBlock, SparesLoopHeaders) {
  Subject m({kLoop});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("more"), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("more", Op::LoopMerge), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("next"), m["new"]}));
  EXPECT_THAT(m.text(), HasSubstr("%i = OpPhi %int %int_0 %entry %next %new"));
}

TEST(SplitBlock, KeepsASelectionMergeWithItsBranch) {
  Subject m({kDiamond});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("b", Op::BranchConditional), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("left"), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("b", Op::SelectionMerge), m["new"]}));
}

TEST(SplitBlock, KeepsVariablesInTheEntryBlock) {
  Subject m({.code = "OpNoLine\n%v = OpVariable %to_int Function",
             .globals = "%to_int = OpTypePointer Function %int"});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("v"), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("entry", Op::NoLine), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("v", Op::Return), m["new"]}));
}

TEST(SplitBlock, KeepsTheDebugDefinitionInTheEntryBlock) {
  Subject m({.code = R"(%a = OpIMul %int %int_1 %int_1
                 %definition = OpExtInst %void %debug DebugFunctionDefinition %function %main
                 %scope = OpExtInst %void %debug DebugScope %function)",
             .globals = R"(%source = OpExtInst %void %debug DebugSource %name
                 %unit = OpExtInst %void %debug DebugCompilationUnit %uint_1 %uint_4 %source %uint_2
                 %type = OpExtInst %void %debug DebugTypeFunction %uint_0 %void
                 %function = OpExtInst %void %debug DebugFunction %name %type %source %uint_1
                     %uint_1 %unit %name %uint_0 %uint_1)",
             .annotations = "%name = OpString \"main\"",
             .features = "%debug = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\""});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("definition"), m["new"]}));
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("a"), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("scope"), m["new"]}));
}

TEST(SplitBlock, KeepsAPhiWithSeveralEdges) {
  Subject m({kDiamond});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("joined"), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("last"), m["new"]}));
}

TEST(SplitBlock, MovesAPhiWithOneEdge) {
  Subject m({R"(OpBranch %second
                %second = OpLabel
                %stays = OpPhi %int %int_0 %entry
                %moves = OpPhi %int %int_1 %entry)"});
  EXPECT_TRUE(m.takes(SplitBlock{m.at("moves"), m["new"]}));
  EXPECT_THAT(m.text(), HasSubstr("%stays = OpPhi %int %int_0 %entry\nOpBranch %new\n"
                                  "%new = OpLabel\n%moves = OpPhi %int %int_1 %second\n"));
}

TEST(SplitBlock, RenamesThePredecessorInSuccessors) {
  Subject m({kDiamond});
  EXPECT_TRUE(m.takes(SplitBlock{m.at("right", Op::Branch), m["new"]}));
  EXPECT_THAT(m.text(), HasSubstr("%joined = OpPhi %int %in_left %left %a %new"));
}

TEST(SplitBlock, RenamesAKernelBlockThatBranchesToItself) {
  Subject m({.whole = R"(OpCapability Kernel
      OpCapability Addresses
      OpCapability Linkage
      OpMemoryModel Physical64 OpenCL
      %void = OpTypeVoid
      %bool = OpTypeBool
      %true = OpConstantTrue %bool
      %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn
      %entry = OpLabel
      OpBranch %loop
      %loop = OpLabel
      %again = OpPhi %bool %true %entry %flipped %loop
      %flipped = OpLogicalNot %bool %again
      OpBranchConditional %again %loop %exit
      %exit = OpLabel
      OpReturn
      OpFunctionEnd)"});
  EXPECT_TRUE(m.takes(SplitBlock{m.at("flipped"), m["new"]}));
  EXPECT_THAT(m.text(), HasSubstr("%again = OpPhi %bool %true %entry %flipped %new"));
}

TEST(SplitBlock, KeepsASampledImageWithItsUses) {
  Subject m(kSampling);
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("texel"), m["before"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("combined"), m["before"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("texel", Op::Branch), m["after"]}));
}

TEST(SplitBlock, SparesUnreachableBlocks) {
  Subject m({"OpReturn\n%lost = OpLabel"});
  EXPECT_TRUE(m.refuses(SplitBlock{m.at("lost", Op::Return), m["new"]}));
  EXPECT_TRUE(m.takes(SplitBlock{m.at("entry", Op::Return), m["new"]}));
}

TEST(SplitBlock, HalfOfADeadBlockIsDead) {
  Subject m({"OpBranch %second\n%second = OpLabel"});
  ASSERT_TRUE(m.takes(dead_block(m, "entry", "dead")));
  ASSERT_TRUE(m.takes(SplitBlock{m.at("dead", Op::Branch), m["dead_half"]}));
  ASSERT_TRUE(m.takes(SplitBlock{m.at("second", Op::Return), m["live_half"]}));
  EXPECT_TRUE(m.facts().is_dead(m["dead"]));
  EXPECT_TRUE(m.facts().is_dead(m["dead_half"]));
  EXPECT_FALSE(m.facts().is_dead(m["live_half"]));
}

TEST(DeadBlock, StandsOnTheSideNotTaken) {
  Subject m({"OpBranch %second\n%second = OpLabel\n%phi = OpPhi %int %int_1 %entry"});
  EXPECT_TRUE(m.takes(dead_block(m, "entry", "dead")));
  EXPECT_THAT(m.text(), HasSubstr("OpSelectionMerge %second None\n"
                                  "OpBranchConditional %true %second %dead\n"
                                  "%dead = OpLabel\nOpBranch %second\n%second = OpLabel\n"
                                  "%phi = OpPhi %int %int_1 %entry %int_1 %dead\n"));
}

TEST(DeadBlock, DeclaresTheTypeAndConstantThatItLacks) {
  Subject m({.whole = R"(OpCapability Shader
      OpCapability Linkage
      OpMemoryModel Logical GLSL450
      %void = OpTypeVoid
      %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn
      %entry = OpLabel
      OpBranch %second
      %second = OpLabel
      OpReturn
      OpFunctionEnd)"});
  const transform::Position at = m.at("entry", Op::Branch);
  EXPECT_TRUE(m.refuses(DeadBlock{at, m["dead"], false, m["void"], m["false"]}));
  EXPECT_TRUE(m.refuses(DeadBlock{at, m["dead"], false, m["bool"], m["bool"]}));
  EXPECT_TRUE(m.refuses(DeadBlock{at, m["dead"], false, m["bool"], m["dead"]}));
  EXPECT_TRUE(m.takes(DeadBlock{at, m["dead"], false, m["bool"], m["false"]}));
  EXPECT_THAT(m.text(), HasSubstr("%bool = OpTypeBool\n%false = OpConstantFalse %bool\n"));
  EXPECT_THAT(m.text(), HasSubstr("OpBranchConditional %false %dead %second"));
}

TEST(DeadBlock, NeverTrustsASpecializationConstant) {
  Subject m({"OpBranch %second\n%second = OpLabel", "%maybe = OpSpecConstantFalse %bool"});
  EXPECT_TRUE(m.takes(DeadBlock{m.at("entry", Op::Branch), m["dead"], false, {}, m["false"]}));
  EXPECT_THAT(m.text(), HasSubstr("OpBranchConditional %false"));
}

TEST(DeadBlock, NeedsATargetThatCanBecomeAMergeBlock) {
  Subject m({kLoop});
  for (const char* block : {"entry", "header", "work", "latch"}) {
    EXPECT_TRUE(m.refuses(dead_block(m, block, "dead"))) << block;
  }
  EXPECT_TRUE(m.refuses(DeadBlock{m.at("body", Op::BranchConditional), m["dead"]}));
  ASSERT_TRUE(m.takes(SplitBlock{m.at("next"), m["half"]}));
  EXPECT_TRUE(m.takes(dead_block(m, "latch", "dead")));
  EXPECT_TRUE(m.refuses(dead_block(m, "dead", "second_dead")));
}

TEST(DeadBlock, RespectsTheNestingLimit) {
  Subject m({kDiamond}, {.limits = {.control_flow_nesting_depth = 1}});
  ASSERT_TRUE(m.takes(SplitBlock{m.at("in_left"), m["left_half"]}));
  ASSERT_TRUE(m.takes(SplitBlock{m.at("last"), m["merge_half"]}));
  EXPECT_TRUE(m.refuses(dead_block(m, "left", "dead")));
  EXPECT_TRUE(m.takes(dead_block(m, "merge", "dead")));
  ASSERT_TRUE(m.takes(SplitBlock{m.at("dead", Op::Branch), m["dead_half"]}));
  EXPECT_TRUE(m.refuses(dead_block(m, "dead", "deeper")));
}

TEST(DeadBlock, CountsAContinueTargetFromItsOuterLoop) {
  // %latch is also a loop of its own, and is dominated by a block two deep.
  Subject m({R"(OpBranch %header
                %header = OpLabel
                OpLoopMerge %exit %latch None
                OpBranch %body
                %body = OpLabel
                OpSelectionMerge %joined None
                OpBranchConditional %true %inner %joined
                %inner = OpLabel
                OpBranch %latch
                %joined = OpLabel
                OpBranch %exit
                %latch = OpLabel
                OpLoopMerge %back %latch None
                OpBranchConditional %true %latch %back
                %back = OpLabel
                OpBranch %last
                %last = OpLabel
                OpBranch %header
                %exit = OpLabel)"},
            {.limits = {.control_flow_nesting_depth = 2}});
  EXPECT_TRUE(m.takes(dead_block(m, "back", "dead")));
}

}  // namespace
}  // namespace spvet::test
