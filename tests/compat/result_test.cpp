// The result codes, which are those of SPIRV-Tools 2026.4 for these modules.
#include <gtest/gtest.h>

#include "library/compat/api.h"
#include "tests/support/corpus.h"

namespace spvet::compat {
namespace {

struct Parts {
  std::string imports;
  std::string decorations;
  std::string globals;
  std::string body;
};

Result result_for(const Parts& parts) {
  const std::vector<uint32_t> words =
      test::assembled("OpCapability Shader\nOpCapability Linkage\n" + parts.imports +
                      "\nOpMemoryModel Logical GLSL450\n" + parts.decorations + R"(
      %void = OpTypeVoid
      %fn = OpTypeFunction %void
      %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
      %vec2 = OpTypeVector %float 2
      %zero = OpConstant %uint 0
      %half = OpConstant %float 0.5
      )" + parts.globals +
                      "\n%main = OpFunction %void None %fn\n%start = OpLabel\n" + parts.body +
                      "\nOpReturn\nOpFunctionEnd\n");
  constexpr Environment kUniversal16{24};
  Context* context = spvContextCreate(kUniversal16);
  const Result result = spvValidateBinary(context, words.data(), words.size(), nullptr);
  spvContextDestroy(context);
  return result;
}

TEST(ResultCode, IsSuccessWithoutAFault) { EXPECT_EQ(result_for({}), Result::success); }

TEST(ResultCode, OfASharedRuleFollowsTheInstruction) {
  EXPECT_EQ(result_for({.body = "%x = OpIAdd %uint %zero %half"}), Result::invalid_data);
  EXPECT_EQ(result_for({.body = "%x = OpVectorShuffle %vec2 %half %half 0 0"}), Result::invalid_id);
  EXPECT_EQ(result_for({.globals = "%x = OpSpecConstantOp %uint IAdd %zero %half"}),
            Result::invalid_data);
  EXPECT_EQ(result_for({.globals = "%x = OpConstantTrue %uint"}), Result::invalid_id);
  EXPECT_EQ(result_for({.globals = "%x = OpTypeArray %uint %zero"}), Result::invalid_id);
  EXPECT_EQ(result_for({.globals = "%x = OpTypeVector %uint 5"}), Result::invalid_data);
}

TEST(ResultCode, OfAnExtendedInstructionFollowsItsSet) {
  EXPECT_EQ(result_for({.imports = R"(%set = OpExtInstImport "GLSL.std.450")",
                        .body = "%x = OpExtInst %float %set Sqrt %zero"}),
            Result::invalid_data);
  EXPECT_EQ(result_for({.imports = R"(%set = OpExtInstImport "NonSemantic.ClspvReflection.1")",
                        .body = "%x = OpExtInst %void %set SpecConstantWorkDim %half"}),
            Result::invalid_id);
}

TEST(ResultCode, OfAMisplacedDecorationFollowsItsKind) {
  EXPECT_EQ(result_for({.decorations = "OpDecorate %uint BuiltIn Position"}), Result::invalid_data);
  EXPECT_EQ(result_for({.decorations = "OpDecorate %uint Block"}), Result::invalid_id);
}

}  // namespace
}  // namespace spvet::compat
