#include <gmock/gmock.h>

#include "engine/analysis/entry_uses.h"
#include "tests/support/corpus.h"

namespace spvet {
namespace {

TEST(Constants, HaveAValueWhetherOrNotTheyAreFixed) {
  const std::vector<uint32_t> words = test::assembled(R"(
      OpCapability Shader OpCapability Int64 OpCapability Linkage OpMemoryModel Logical GLSL450
      %long = OpTypeInt 64 1 %float = OpTypeFloat 32 %bool = OpTypeBool %pair = OpTypeVector %long 2
      %fixed = OpConstant %long -2 %default = OpSpecConstant %long 7 %null = OpConstantNull %long
      %real = OpConstant %float 1 %yes = OpSpecConstantTrue %bool %no = OpConstantFalse %bool
      %sum = OpSpecConstantOp %long IAdd %fixed %default %zeros = OpConstantNull %pair)");
  Validator validator;
  ASSERT_EQ(validator.validate(std::as_bytes(std::span(words)), {}), Outcome::valid);
  const Module& module = validator.module();
  using Answers = std::tuple<std::optional<uint64_t>, bool, std::optional<int64_t>>;
  std::vector<Answers> answers;
  for (const InstIndex index : module.section(Section::globals)) {
    const Id id = module.result(index);
    if (!module.is_constant(id)) continue;
    answers.emplace_back(module.constant_value(id), module.is_fixed(id),
                         module.fixed_signed_integer(id));
  }
  constexpr std::nullopt_t kNone = std::nullopt;
  const std::vector<Answers> expected{
      {~uint64_t{1}, true, -2}, {7, false, kNone}, {0, true, 0},          {0x3F800000, true, kNone},
      {1, false, kNone},        {0, true, kNone},  {kNone, false, kNone}, {kNone, true, kNone}};
  EXPECT_EQ(answers, expected);
}

TEST(EntryUses, FollowCallsAndInitializers) {
  const std::vector<uint32_t> words = test::assembled(R"(
      OpCapability Addresses OpCapability Kernel OpMemoryModel Physical32 OpenCL
      OpEntryPoint Kernel %first "first" %a %b %to_b OpEntryPoint Kernel %second "second" %a
      %void = OpTypeVoid %fn = OpTypeFunction %void %int = OpTypeInt 32 0
      %ptr = OpTypePointer CrossWorkgroup %int %ptr_ptr = OpTypePointer CrossWorkgroup %ptr
      %a = OpVariable %ptr CrossWorkgroup %b = OpVariable %ptr CrossWorkgroup
      %to_b = OpVariable %ptr_ptr CrossWorkgroup %b %unused = OpVariable %ptr CrossWorkgroup
      %first = OpFunction %void None %fn %l1 = OpLabel %x = OpLoad %ptr %to_b
      %c1 = OpFunctionCall %void %shared OpReturn OpFunctionEnd
      %second = OpFunction %void None %fn %l2 = OpLabel
      %c2 = OpFunctionCall %void %shared OpReturn OpFunctionEnd
      %shared = OpFunction %void None %fn %l3 = OpLabel %y = OpLoad %int %a OpReturn OpFunctionEnd)");
  Validator validator;
  const Options options;
  ASSERT_EQ(validator.validate(std::as_bytes(std::span(words)), options), Outcome::valid);
  const Module& module = validator.module();
  Heap heap(system_allocator());
  Arena arena(heap);
  std::vector<uint64_t> users;
  Reporter budget(arena, {});
  ASSERT_TRUE(heap.guard([&] {
    const UseGraph graph(module, validator.variable_uses(), true, arena);
    EntryUses uses(module, graph, arena, budget);
    uses.find(module.entry_points);
    for (const InstIndex variable : module.global_variables) users.push_back(uses.users(variable));
  }));
  EXPECT_THAT(users, testing::ElementsAre(0b11, 0b01, 0b01, 0));
}

}  // namespace
}  // namespace spvet
