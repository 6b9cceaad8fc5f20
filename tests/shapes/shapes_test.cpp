#include "bench/shapes/shapes.h"

#include <gmock/gmock.h>

#include "bench/shapes/append.h"
#include "tests/support/corpus.h"

namespace spvet::bench {
namespace {

TEST(Shapes, AreValidAndTheirTwinsHaveOneError) {
  Validator validator;
  for (const Shape& shape : all_shapes()) {
    for (const bool faulty : {false, true}) {
      const std::vector<uint32_t> words = generate(shape, shape.base_size, faulty);
      EXPECT_EQ(validator.validate(std::as_bytes(std::span(words)), shape.options()),
                faulty ? Outcome::invalid : Outcome::valid)
          << shape.name;
      const std::vector<std::string> messages = test::rendered(validator);
      EXPECT_EQ(messages.size(), faulty ? 1U : 0U)
          << shape.name << testing::PrintToString(messages);
    }
  }
}

// More entry points than one batch holds, over a callee. %odd is one more, which lists only %used.
void share_a_callee(Source& source, uint32_t size) {
  source.globals += R"(%ptr = OpTypePointer Private %uint
      %used = OpVariable %ptr Private %extra = OpVariable %ptr Private )";
  source.functions += "%callee = OpFunction %void None %fn %cb = OpLabel OpStore %used %one ";
  source.functions += "OpReturn OpFunctionEnd ";
  repeat(source.entry_points, size, R"(OpEntryPoint GLCompute %e{0} "e{0}" %used %extra)");
  source.entry_points += R"(OpEntryPoint GLCompute %odd "odd" %used )";
  repeat(source.modes, size, "OpExecutionMode %e{0} LocalSize 1 1 1");
  source.modes += "OpExecutionMode %odd LocalSize 1 1 1 ";
  repeat(source.functions, size,
         "%e{0} = OpFunction %void None %fn %b{0} = OpLabel %c{0} = OpFunctionCall %void %callee "
         "OpStore %extra %one OpReturn OpFunctionEnd");
  source.functions += "%odd = OpFunction %void None %fn %ob = OpLabel ";
}

std::vector<std::string> messages_with(void (*generator)(Source&, uint32_t)) {
  const std::vector<uint32_t> words = generate({"test", 1, generator}, 100, false);
  Validator validator;
  validator.validate(std::as_bytes(std::span(words)), shape_options());
  return test::rendered(validator);
}

TEST(ManyEntryPoints, EachMustListWhatItUses) {
  const auto names_odd = testing::ElementsAre(testing::HasSubstr("odd"));
  EXPECT_THAT(messages_with([](Source& source, uint32_t size) {
                share_a_callee(source, size);
                source.functions += "%oc = OpFunctionCall %void %callee OpReturn OpFunctionEnd ";
              }),
              testing::IsEmpty());
  EXPECT_THAT(messages_with([](Source& source, uint32_t size) {
                share_a_callee(source, size);
                source.functions += "OpStore %extra %one OpReturn OpFunctionEnd ";
              }),
              names_odd);
  EXPECT_THAT(messages_with([](Source& source, uint32_t size) {
                share_a_callee(source, size);
                source.functions += R"(%oc = OpFunctionCall %void %writer OpReturn OpFunctionEnd
                    %writer = OpFunction %void None %fn %wb = OpLabel OpStore %extra %one
                    OpReturn OpFunctionEnd )";
              }),
              names_odd);
}

TEST(ManyEntryPoints, UseWhatDebugInformationLeadsTo) {
  EXPECT_THAT(messages_with([](Source& source, uint32_t size) {
                share_a_callee(source, size);
                source.capabilities += R"(%notes = OpExtInstImport "NonSemantic.Notes")";
                source.globals += R"(%inner = OpExtInst %void %notes 1 %extra
                    %outer = OpExtInst %void %notes 1 %inner)";
                source.functions +=
                    "%note = OpExtInst %void %notes 1 %outer OpReturn OpFunctionEnd ";
              }),
              testing::ElementsAre(testing::HasSubstr("odd")));
}

void list_nothing(Source& source, uint32_t size) {
  repeat(source.entry_points, size, R"(OpEntryPoint GLCompute %main "e{0}")");
  source.globals += "%ptr = OpTypePointer Private %uint\n";
  repeat(source.globals, size, "%g{0} = OpVariable %ptr Private");
  repeat(source.body, size, "OpStore %g{0} %one");
}

TEST(ManyEntryPoints, GetOneReportPerVariable) {
  EXPECT_EQ(messages_with(list_nothing).size(), 100U);
}

TEST(ManyEntryPoints, PayForEachBatch) {
  const std::vector<uint32_t> words = generate({"test", 1, list_nothing}, 10000, false);
  Options options = shape_options();
  // Enough for the words and for an error per variable, but not for 157 batches.
  options.work_budget = 10 * words.size();
  EXPECT_EQ(Validator().validate(std::as_bytes(std::span(words)), options), Outcome::over_budget);
  options.work_budget = 20 * words.size();
  EXPECT_EQ(Validator().validate(std::as_bytes(std::span(words)), options), Outcome::invalid);
}

}  // namespace
}  // namespace spvet::bench
