#include <gmock/gmock.h>

#include "tests/transform/subject.h"

namespace spvet::test {
namespace {

using testing::HasSubstr;
using transform::CopyObject;
using transform::Equation;
using transform::PhiSynonym;
using transform::UseSynonym;
using Names = std::vector<std::string>;

// Has the pointers %local, %shared, %cell (into %buffers), %matrix and %column.
Parts pointers(const std::string& features = "") {
  return {.code = R"(%local = OpVariable %to_local Function
              %loaded = OpLoad %int %shared
              OpStore %local %int_1
              %block = OpAccessChain %to_block %buffers %int_0
              %cell = OpAccessChain %to_cell %block %int_0 %int_1
              %length = OpArrayLength %uint %block 0
              %column = OpAccessChain %to_column %matrix %int_0
              %call = OpFunctionCall %void %callee %local %int_1
              OpBranch %second
              %second = OpLabel)",
          .globals = R"(%to_local = OpTypePointer Function %int
              %to_shared = OpTypePointer Workgroup %int
              %shared = OpVariable %to_shared Workgroup
              %unused = OpVariable %to_shared Workgroup
              %cells = OpTypeRuntimeArray %int
              %block_type = OpTypeStruct %cells
              %blocks = OpTypeArray %block_type %uint_2
              %to_blocks = OpTypePointer StorageBuffer %blocks
              %to_block = OpTypePointer StorageBuffer %block_type
              %to_cell = OpTypePointer StorageBuffer %int
              %buffers = OpVariable %to_blocks StorageBuffer
              %mat2 = OpTypeMatrix %v2float 2
              %to_matrix = OpTypePointer Workgroup %mat2
              %to_column = OpTypePointer Workgroup %v2float
              %matrix = OpVariable %to_matrix Workgroup
              %fn_callee = OpTypeFunction %void %to_local %int)",
          .annotations = R"(OpDecorate %block_type Block
              OpMemberDecorate %block_type 0 Offset 0
              OpDecorate %cells ArrayStride 4)",
          .features = features,
          .functions = R"(%callee = OpFunction %void None %fn_callee
              %by_reference = OpFunctionParameter %to_local
              %by_value = OpFunctionParameter %int
              %callee_entry = OpLabel
              OpReturn
              OpFunctionEnd)"};
}

CopyObject copy_of(Subject& m, const std::string& id, const transform::Position& at) {
  return {at, m[id + "_copy"], m[id]};
}

// `edges` alternates predecessors and ids.
PhiSynonym phi(Subject& m, const std::string& block, const Names& edges,
               const std::string& name = "phi") {
  PhiSynonym step{m[block], m[name]};
  for (size_t index = 0; index < edges.size(); index += 2) {
    step.incoming.push_back({m[edges[index]], m[edges[index + 1]]});
  }
  return step;
}

// At the end of %main.
Equation equation(Subject& m, const std::string& name, Op opcode, const std::string& type,
                  const Names& operands) {
  Equation step{m.at("entry", Op::Return), m[name], opcode, m[type]};
  for (const std::string& operand : operands) step.operands.push_back(m[operand]);
  return step;
}

// Copies `id` just before `at`, which must succeed, to offer the copy there.
UseSynonym use_copy(Subject& m, const transform::Position& at, uint32_t word,
                    const std::string& id) {
  const Id fresh = m[id + std::to_string(raw(at.anchor)) + "_" + std::to_string(word)];
  EXPECT_TRUE(m.takes(CopyObject{at, fresh, m[id]})) << id;
  return {at, word, m[id], fresh};
}

TEST(CopyObject, MakesTransitiveSynonyms) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(copy_of(m, "a", m.at("b"))));
  ASSERT_TRUE(m.takes(copy_of(m, "a_copy", m.at("last"))));
  EXPECT_THAT(m.text(), HasSubstr("%a_copy = OpCopyObject %int %a\n%b ="));
  EXPECT_TRUE(m.are_synonyms("a", "a_copy_copy"));
  EXPECT_FALSE(m.are_synonyms("a", "b"));
}

TEST(CopyObject, StaysInTheFunctionsThatKnowAnId) {
  Subject m(pointers());
  const transform::Position in_callee = m.at("callee_entry", Op::Return);
  for (const char* id : {"loaded", "shared", "main", "call", "int", "entry"}) {
    EXPECT_TRUE(m.refuses(copy_of(m, id, in_callee))) << id;
  }
  EXPECT_TRUE(m.takes(copy_of(m, "by_value", in_callee)));
  EXPECT_TRUE(m.takes(copy_of(m, "int_0", in_callee)));
  EXPECT_TRUE(m.refuses(copy_of(m, "by_reference", m.at("call"))));
  EXPECT_TRUE(m.refuses(copy_of(m, "unused", m.at("call"))));
  EXPECT_TRUE(m.takes(copy_of(m, "shared", m.at("call"))));
}

TEST(CopyObject, LeavesStorageOnlyAndRoundedValuesAlone) {
  Parts parts{.code = R"(%wide = OpLoad %half %stored
                  %rounded = OpFConvert %half %float_1
                  OpStore %stored %rounded)",
              .globals = R"(%half = OpTypeFloat 16
                  %to_half = OpTypePointer Output %half
                  %stored = OpVariable %to_half Output)",
              .annotations = "OpDecorate %rounded FPRoundingMode RTZ",
              .features = "OpCapability StorageInputOutput16\n"};
  Subject storage_only(parts);
  EXPECT_TRUE(storage_only.refuses(copy_of(storage_only, "wide", storage_only.at("rounded"))));
  EXPECT_TRUE(
      storage_only.refuses(equation(storage_only, "x", Op::ConvertSToF, "half", {"int_1"})));

  parts.features += "OpCapability Float16";
  Subject m(parts);
  EXPECT_TRUE(m.takes(copy_of(m, "wide", m.at("rounded"))));
  EXPECT_TRUE(m.takes(equation(m, "x", Op::ConvertSToF, "half", {"int_1"})));
  EXPECT_TRUE(m.refuses(copy_of(m, "rounded", m.at("entry", Op::Return))));
}

TEST(PhiSynonym, JoinsSynonyms) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(copy_of(m, "a", m.at("in_left"))));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"left", "a_copy", "right", "b"})));
  EXPECT_TRUE(m.takes(phi(m, "merge", {"left", "a_copy", "right", "a"})));
  EXPECT_THAT(m.text(), HasSubstr("%merge = OpLabel\n%phi = OpPhi %int %a_copy %left %a %right\n"));
  EXPECT_TRUE(m.are_synonyms("phi", "a"));
  EXPECT_TRUE(m.are_synonyms("phi", "a_copy"));
}

TEST(PhiSynonym, NeedsALiveLabelWithAPredecessor) {
  Subject m({"%a = OpIMul %int %int_1 %int_1\nOpBranch %second\n%second = OpLabel"});
  ASSERT_TRUE(m.takes(transform::DeadBlock{m.at("a", Op::Branch), m["dead"]}));
  EXPECT_TRUE(m.refuses(phi(m, "a", {"entry", "a"})));
  EXPECT_TRUE(m.refuses(phi(m, "unknown", {"entry", "a"})));
  EXPECT_TRUE(m.refuses(phi(m, "entry", {})));
  EXPECT_TRUE(m.refuses(phi(m, "dead", {"entry", "a"})));
  EXPECT_TRUE(m.takes(phi(m, "second", {"entry", "a", "dead", "a"})));
}

TEST(PhiSynonym, MapsEveryPredecessorOnce) {
  Subject m({R"(OpSelectionMerge %merge None
                OpSwitch %int_0 %merge 1 %merge 2 %case
                %case = OpLabel
                OpBranch %merge
                %merge = OpLabel)"});
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"entry", "int_1"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"entry", "int_1", "entry", "int_1"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"entry", "int_1", "merge", "int_1"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"entry", "int_1", "entry", "int_1", "case", "int_1"})));
  EXPECT_TRUE(m.takes(phi(m, "merge", {"case", "int_1", "entry", "int_1"})));
}

TEST(PhiSynonym, NeedsAvailableIdsOfOneTypeAndAFreshResult) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(copy_of(m, "a", m.at("in_left"))));
  ASSERT_TRUE(m.takes(Equation{m.at("b"), m["unsigned"], Op::Bitcast, m["uint"], {m["a"]}}));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"left", "unknown", "right", "unknown"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"left", "a", "right", "unsigned"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"left", "a", "right", "a_copy"})));
  EXPECT_TRUE(m.refuses(phi(m, "merge", {"left", "a", "right", "a"}, "b")));
  EXPECT_TRUE(m.takes(phi(m, "merge", {"left", "a", "right", "a"})));
}

TEST(PhiSynonym, CarriesNoValueIntoTheNextIteration) {
  Subject m({kLoop});
  ASSERT_TRUE(m.takes(copy_of(m, "i", m.at("next"))));
  ASSERT_TRUE(m.takes(copy_of(m, "int_0", m.at("next"))));
  EXPECT_TRUE(m.refuses(phi(m, "header", {"entry", "i", "latch", "i_copy"})));
  EXPECT_TRUE(m.refuses(phi(m, "header", {"entry", "int_0", "latch", "i_copy"})));
  EXPECT_TRUE(m.takes(phi(m, "header", {"entry", "int_0", "latch", "int_0_copy"})));
}

TEST(PhiSynonym, MapsAnUnreachablePredecessorToo) {
  Subject m({"OpBranch %second\n%lost = OpLabel\nOpBranch %second\n%second = OpLabel"});
  EXPECT_TRUE(m.refuses(phi(m, "second", {"entry", "int_1"})));
  EXPECT_TRUE(m.takes(phi(m, "second", {"entry", "int_1", "lost", "int_1"})));
}

TEST(PhiSynonym, TakesNoImageOrSampler) {
  Subject m(kSampling);
  for (const char* id : {"image", "sampler", "combined"}) {
    EXPECT_TRUE(m.refuses(phi(m, "second", {"entry", id}))) << id;
  }
  EXPECT_TRUE(m.takes(phi(m, "second", {"entry", "texel"})));
}

TEST(PhiSynonym, TakesOnlyPointersThatMayVary) {
  for (const char* features : {"", "OpCapability VariablePointersStorageBuffer"}) {
    Subject m(pointers(features));
    EXPECT_TRUE(m.refuses(phi(m, "second", {"entry", "shared"})));
    EXPECT_TRUE(m.refuses(phi(m, "second", {"entry", "cell"})));
  }
  Subject m(pointers("OpCapability VariablePointers"));
  for (const char* id : {"local", "buffers", "matrix", "column"}) {
    EXPECT_TRUE(m.refuses(phi(m, "second", {"entry", id}))) << id;
  }
  EXPECT_TRUE(m.takes(phi(m, "second", {"entry", "shared"}, "first_phi")));
  EXPECT_TRUE(m.takes(phi(m, "second", {"entry", "cell"}, "second_phi")));
}

TEST(Equation, NeedsALegalPointAndAFreshId) {
  Subject m(
      {"%v = OpVariable %to_int Function\n" + kDiamond, "%to_int = OpTypePointer Function %int"});
  const auto negate = [&](const transform::Position& at, const char* name = "x") {
    return Equation{at, m[name], Op::SNegate, m["int"], {m["int_1"]}};
  };
  for (const char* place : {"v", "joined", "left"}) EXPECT_TRUE(m.refuses(negate(m.at(place))));
  EXPECT_TRUE(m.refuses(negate(m.at("b", Op::BranchConditional))));
  EXPECT_TRUE(m.refuses(negate(m.at("last"), "a")));
  EXPECT_TRUE(m.takes(negate(m.at("b", Op::SelectionMerge))));
  EXPECT_THAT(m.text(), HasSubstr("%x = OpSNegate %int %int_1\nOpSelectionMerge"));
}

TEST(Equation, NeedsAvailableOperandsThatAreNotUndefined) {
  Subject m({kDiamond, "%undefined = OpUndef %int"});
  for (const char* id : {"unknown", "in_left", "undefined", "int"}) {
    EXPECT_TRUE(m.refuses(equation(m, "x", Op::IAdd, "int", {"a", id}))) << id;
  }
  EXPECT_TRUE(m.refuses(Equation{m.at("b"), m["x"], Op::SNegate, m["int"], {m["b"]}}));
  EXPECT_TRUE(m.takes(equation(m, "x", Op::IAdd, "int", {"a", "joined"})));
}

TEST(Equation, NeedsAKnownOpcodeWithSuitableTypes) {
  struct Row {
    Op opcode;
    std::string type;
    Names operands;
  };
  const Row refused[] = {
      {Op::IMul, "int", {"int_1", "int_1"}},
      {Op::FNegate, "float", {"float_1"}},
      {Op::IAdd, "int", {"int_1"}},
      {Op::IAdd, "int", {"int_1", "float_1"}},
      {Op::IAdd, "long", {"int_1", "int_1"}},
      {Op::ISub, "int", {"int_1", "v2int_0"}},
      {Op::SNegate, "int", {"int_1", "int_1"}},
      {Op::SNegate, "float", {"int_1"}},
      {Op::SNegate, "unknown", {"int_1"}},
      {Op::SNegate, "int_0", {"int_1"}},
      {Op::LogicalNot, "int", {"int_1"}},
      {Op::LogicalNot, "int", {"true"}},
      {Op::ConvertSToF, "float", {"float_1"}},
      {Op::ConvertUToF, "float", {"v2int_0"}},
      {Op::Bitcast, "int", {"int_1"}},
      {Op::Bitcast, "long", {"int_1"}},
      {Op::Bitcast, "int", {"true"}},
  };
  const Row taken[] = {
      {Op::IAdd, "uint", {"int_1", "uint_1"}},   {Op::ISub, "v2int", {"v2int_0", "v2int_0"}},
      {Op::SNegate, "int", {"uint_1"}},          {Op::LogicalNot, "bool", {"true"}},
      {Op::ConvertSToF, "v2float", {"v2int_0"}}, {Op::ConvertUToF, "float", {"uint_1"}},
      {Op::Bitcast, "int", {"float_1"}},         {Op::Bitcast, "long", {"v2int_0"}},
  };
  const Parts parts{.code = "%p = OpCopyObject %v2int %v2int_0",
                    .globals = "%long = OpTypeInt 64 1",
                    .features = "OpCapability Int64"};
  for (const Row& row : refused) {
    Subject m(parts);
    EXPECT_TRUE(m.refuses(equation(m, "x", row.opcode, row.type, row.operands)));
  }
  for (const Row& row : taken) {
    Subject m(parts);
    EXPECT_TRUE(m.takes(equation(m, "x", row.opcode, row.type, row.operands))) << &row - taken;
  }
}

TEST(Equation, NegatingTwiceGivesASynonym) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(equation(m, "minus", Op::SNegate, "int", {"a"})));
  ASSERT_TRUE(m.takes(copy_of(m, "minus", m.at("last", Op::Return))));
  ASSERT_TRUE(m.takes(equation(m, "plus", Op::SNegate, "int", {"minus_copy"})));
  ASSERT_TRUE(m.takes(equation(m, "unsigned", Op::SNegate, "uint", {"minus"})));
  ASSERT_TRUE(m.takes(equation(m, "no", Op::LogicalNot, "bool", {"true"})));
  ASSERT_TRUE(m.takes(equation(m, "yes", Op::LogicalNot, "bool", {"no"})));
  EXPECT_TRUE(m.are_synonyms("plus", "a"));
  EXPECT_TRUE(m.are_synonyms("yes", "true"));
  EXPECT_FALSE(m.are_synonyms("minus", "a"));
  EXPECT_FALSE(m.are_synonyms("unsigned", "a"));
}

TEST(Equation, SumsAndDifferencesCancel) {
  struct Row {
    Op opcode;
    Names operands;
    std::string synonym;
  };
  const Row rows[] = {
      {Op::ISub, {"sum", "b"}, "a"},        {Op::ISub, {"sum", "a"}, "b"},
      {Op::IAdd, {"difference", "b"}, "a"}, {Op::IAdd, {"b", "difference"}, "a"},
      {Op::ISub, {"a", "difference"}, "b"}, {Op::ISub, {"b", "sum"}, ""},
      {Op::ISub, {"difference", "a"}, ""},  {Op::IAdd, {"difference", "a"}, ""},
      {Op::IAdd, {"sum", "b"}, ""},         {Op::ISub, {"sum", "int_1"}, ""},
  };
  for (const Row& row : rows) {
    Subject m({kDiamond});
    ASSERT_TRUE(m.takes(equation(m, "sum", Op::IAdd, "int", {"a", "b"})));
    ASSERT_TRUE(m.takes(equation(m, "difference", Op::ISub, "int", {"a", "b"})));
    ASSERT_TRUE(m.takes(equation(m, "x", row.opcode, "int", row.operands)));
    EXPECT_EQ(m.are_synonyms("x", "a"), row.synonym == "a") << &row - rows;
    EXPECT_EQ(m.are_synonyms("x", "b"), row.synonym == "b") << &row - rows;
  }
}

TEST(Equation, WhatMayBeUndefinedDoesNotCancel) {
  for (const char* id : {"derived", "unwritten", "shifted", "no_wrap", "relaxed"}) {
    Subject m({.code = R"(%v = OpVariable %to_int Function
                   %derived = OpIAdd %int %undefined %int_1
                   %unwritten = OpLoad %int %v
                   %shifted = OpShiftLeftLogical %int %int_1 %many
                   %no_wrap = OpIMul %int %many %many
                   %relaxed = OpIMul %int %many %many)",
               .globals = R"(%undefined = OpUndef %int
                   %many = OpConstant %int 100000
                   %to_int = OpTypePointer Function %int)",
               .annotations = R"(OpDecorate %no_wrap NoSignedWrap
                   OpDecorate %relaxed RelaxedPrecision)"});
    ASSERT_TRUE(m.takes(equation(m, "sum", Op::IAdd, "int", {"int_1", id})));
    ASSERT_TRUE(m.takes(equation(m, "x", Op::ISub, "int", {"sum", id})));
    EXPECT_FALSE(m.are_synonyms("x", "int_1")) << id;
  }
}

TEST(Equation, OnlyIntegersSurviveARoundTrip) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(equation(m, "as_uint", Op::Bitcast, "uint", {"a"})));
  ASSERT_TRUE(m.takes(equation(m, "as_float", Op::Bitcast, "float", {"a"})));
  ASSERT_TRUE(m.takes(equation(m, "from_uint", Op::Bitcast, "int", {"as_uint"})));
  ASSERT_TRUE(m.takes(equation(m, "from_float", Op::Bitcast, "int", {"as_float"})));
  EXPECT_TRUE(m.are_synonyms("from_uint", "a"));
  EXPECT_FALSE(m.are_synonyms("from_float", "a"));
}

TEST(UseSynonym, NeedsTheNamedUseAndAnAvailableSynonym) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(copy_of(m, "a", m.at("in_left"))));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("in_left"), 3, m["a"], m["b"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("in_left"), 3, m["a"], m["a"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("in_left"), 4, m["a"], m["a_copy"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("in_left"), 99, m["a"], m["a_copy"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("a_copy"), 3, m["a"], m["a_copy"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("a_copy"), 2, m["a_copy"], m["a"]}));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("last"), 4, m["a"], m["a_copy"]}));
  EXPECT_TRUE(m.takes(UseSynonym{m.at("in_left"), 3, m["a"], m["a_copy"]}));
  EXPECT_THAT(m.text(), HasSubstr("%in_left = OpIMul %int %a_copy %b"));
}

TEST(UseSynonym, APhiUsesItsValueInThePredecessor) {
  Subject m({kDiamond});
  ASSERT_TRUE(m.takes(phi(m, "merge", {"left", "a", "right", "a"})));
  ASSERT_TRUE(m.takes(copy_of(m, "a", m.at("right", Op::Branch))));
  EXPECT_TRUE(m.refuses(UseSynonym{m.at("joined"), 5, m["a"], m["phi"]}));
  EXPECT_TRUE(m.takes(UseSynonym{m.at("joined"), 5, m["a"], m["a_copy"]}));
}

TEST(UseSynonym, KeepsConstantsWhereTheyAreRequired) {
  Subject m(pointers());
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("block"), 4, "int_0")));  // a descriptor
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("cell"), 4, "int_0")));   // a member
  EXPECT_TRUE(m.takes(use_copy(m, m.at("cell"), 5, "int_1")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("call"), 5, "int_1")));

  Subject image(kSampling);
  EXPECT_TRUE(image.refuses(use_copy(image, image.at("texel"), 7, "v2int_0")));
  EXPECT_TRUE(image.takes(use_copy(image, image.at("texel"), 4, "v2float_0")));

  Subject atomic({"%old = OpAtomicIAdd %uint %shared %uint_2 %uint_0 %uint_2",
                  R"(%to_shared = OpTypePointer Workgroup %uint
                     %shared = OpVariable %to_shared Workgroup)"});
  EXPECT_TRUE(atomic.refuses(use_copy(atomic, atomic.at("old"), 4, "uint_2")));  // a scope
  EXPECT_TRUE(atomic.takes(use_copy(atomic, atomic.at("old"), 6, "uint_2")));
}

TEST(UseSynonym, ReplacesPointersOnlyInAccesses) {
  Subject m(pointers());
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("call"), 4, "local")));
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("length"), 3, "block")));
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("block"), 3, "buffers")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("cell"), 3, "block")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("loaded"), 3, "shared")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("loaded", Op::Store), 1, "local")));
}

TEST(UseSynonym, KeepsIdsWhoseDecorationsSpeakToTheirUses) {
  for (const std::string decoration : {"NonUniform", "RelaxedPrecision", "NoSignedWrap"}) {
    Subject m({.code = kDiamond,
               .annotations = "OpDecorate %a " + decoration,
               .features = "OpCapability ShaderNonUniform"});
    const UseSynonym step = use_copy(m, m.at("b"), 3, "a");
    EXPECT_TRUE(decoration == "NoSignedWrap" ? m.takes(step) : m.refuses(step)) << decoration;
  }
}

TEST(UseSynonym, LeavesNonSemanticInstructionsAlone) {
  Subject m({.code = kDiamond + "\n%note = OpExtInst %int %notes 1 %a",
             .features = "%notes = OpExtInstImport \"NonSemantic.Notes\""});
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("note"), 5, "a")));
  EXPECT_TRUE(m.refuses(copy_of(m, "note", m.at("note", Op::Return))));
}

TEST(UseSynonym, KeepsALoadedInterpolant) {
  Subject m({.code = R"(%loaded = OpLoad %float %input
                 %moved = OpExtInst %float %glsl InterpolateAtSample %loaded %int_1)",
             .globals = R"(%to_input = OpTypePointer Input %float
                 %input = OpVariable %to_input Input)",
             .features = R"(OpCapability InterpolationFunction
                 %glsl = OpExtInstImport "GLSL.std.450")"},
            {.before_hlsl_legalization = true});
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("moved"), 5, "loaded")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("moved"), 6, "int_1")));
}

TEST(UseSynonym, TakesNoLiteralForAnId) {
  Subject m({.code = "%part = OpCompositeExtract %int %array 14",
             .globals = R"(%length = OpConstant %uint 99
                 %ints = OpTypeArray %int %length
                 %array = OpConstantNull %ints)"});
  ASSERT_EQ(raw(m["int_0"]), 14);
  EXPECT_TRUE(m.refuses(use_copy(m, m.at("part"), 4, "int_0")));
  EXPECT_TRUE(m.takes(use_copy(m, m.at("part"), 3, "array")));
}

}  // namespace
}  // namespace spvet::test
