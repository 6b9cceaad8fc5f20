// What becomes of the other objects of a call when one is refused.
#include "tests/layer/fake_driver.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;

class InABatch : public OnAFakeDriver {
 protected:
  static VkComputePipelineCreateInfo pipeline(const Code& code, VkPipelineCreateFlags flags = 0,
                                              int32_t parent = -1, const void* chain = nullptr) {
    return {.pNext = chain, .flags = flags, .stage = code.stage, .basePipelineIndex = parent};
  }

  template <size_t kCount>
  std::string compute(const VkComputePipelineCreateInfo (&infos)[kCount]) {
    return create(COMMAND(vkCreateComputePipelines), infos);
  }

  VkPipelineCreateFlags2CreateInfo wider{VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO};
};

TEST_F(InABatch, TheDriverIsNotCalledForNothing) {
  EXPECT_EQ(compute({pipeline(invalid), pipeline(invalid)}), "--");
  EXPECT_EQ(result, VK_ERROR_VALIDATION_FAILED_EXT);
  EXPECT_FALSE(driver_call);
}

TEST_F(InABatch, AnEarlyReturnCountsOnThePipelineThatFails) {
  constexpr auto kEarly = VK_PIPELINE_CREATE_EARLY_RETURN_ON_FAILURE_BIT;
  EXPECT_EQ(compute({pipeline(valid), pipeline(invalid, kEarly), pipeline(valid)}), "x--");
  EXPECT_EQ(compute({pipeline(valid, kEarly), pipeline(invalid), pipeline(valid, kEarly)}), "x-x");
  EXPECT_EQ(compute({pipeline(invalid, kEarly, -1, &wider), pipeline(valid)}), "-x");
  wider.flags = kEarly;
  EXPECT_EQ(compute({pipeline(invalid, 0, -1, &wider), pipeline(valid)}), "--");
}

TEST_F(InABatch, TheResultIsThatOfTheFirstFailure) {
  constexpr auto kCachedOnly = VK_PIPELINE_CREATE_FAIL_ON_PIPELINE_COMPILE_REQUIRED_BIT;
  EXPECT_EQ(compute({pipeline(valid, kCachedOnly), pipeline(invalid), pipeline(valid)}), "--x");
  EXPECT_EQ(result, VK_PIPELINE_COMPILE_REQUIRED);
  EXPECT_EQ(compute({pipeline(valid), pipeline(invalid), pipeline(valid, kCachedOnly)}), "x--");
  EXPECT_EQ(result, VK_ERROR_VALIDATION_FAILED_EXT);

  const VkShaderCreateInfoEXT incompatible{.codeType = VK_SHADER_CODE_TYPE_BINARY_EXT};
  EXPECT_EQ(create({incompatible, invalid.object}), "--");
  EXPECT_EQ(result, VK_INCOMPATIBLE_SHADER_BINARY_EXT);
  EXPECT_EQ(create({invalid.object, incompatible}), "--");
  EXPECT_EQ(result, VK_ERROR_VALIDATION_FAILED_EXT);
}

TEST_F(InABatch, ADerivativeFollowsItsParentOrDoesWithoutIt) {
  constexpr auto kDerived = VK_PIPELINE_CREATE_DERIVATIVE_BIT;
  EXPECT_EQ(compute({pipeline(invalid), pipeline(valid, 0, 7), pipeline(valid, kDerived, 1),
                     pipeline(valid, kDerived, 0), pipeline(valid, kDerived)}),
            "-xxxx");
  EXPECT_THAT(driver_call->parents, ElementsAre(7, 0, -1, -1));
  EXPECT_THAT(driver_call->flags, ElementsAre(0, kDerived, 0, kDerived));
}

TEST_F(InABatch, ADerivativeByChainedFlagsFailsWithItsParent) {
  wider.flags = VK_PIPELINE_CREATE_2_DERIVATIVE_BIT;
  EXPECT_EQ(compute({pipeline(invalid), pipeline(valid, 0, 0, &wider), pipeline(valid),
                     pipeline(valid, 0, 2, &wider)}),
            "--xx");
  EXPECT_THAT(driver_call->parents, ElementsAre(-1, 0));
  EXPECT_THAT(log(), testing::HasSubstr("pipeline 1: its base pipeline was refused"));
}

TEST_F(InABatch, ARefusedPipelineHasNoValidFeedback) {
  VkPipelineCreationFeedback whole{VK_PIPELINE_CREATION_FEEDBACK_VALID_BIT};
  VkPipelineCreationFeedback stage = whole;
  const VkPipelineCreationFeedbackCreateInfo feedback{
      VK_STRUCTURE_TYPE_PIPELINE_CREATION_FEEDBACK_CREATE_INFO, nullptr, &whole, 1, &stage};
  EXPECT_EQ(compute({pipeline(invalid, 0, -1, &feedback)}), "-");
  EXPECT_EQ(whole.flags | stage.flags, 0U);
}

TEST_F(InABatch, OnlyAWholeCallIsDeferred) {
  auto* const operation = some_handle<VkDeferredOperationKHR>();
  VkRayTracingPipelineCreateInfoKHR rays[] = {{}, {.stageCount = 1, .pStages = &valid.stage}};
  EXPECT_EQ(create(COMMAND(vkCreateRayTracingPipelinesKHR), rays, operation), "xx");
  EXPECT_EQ(result, VK_OPERATION_DEFERRED_KHR);
  EXPECT_EQ(driver_call->infos, rays);
  rays[1].pStages = &invalid.stage;
  EXPECT_EQ(create(COMMAND(vkCreateRayTracingPipelinesKHR), rays, operation), "x-");
  EXPECT_EQ(result, VK_ERROR_VALIDATION_FAILED_EXT);
  EXPECT_EQ(driver_call->operation, VK_NULL_HANDLE);
}

TEST_F(InABatch, ShadersStayLinkedUnlessOneOfThemIsRefused) {
  constexpr auto kLinked = VK_SHADER_CREATE_LINK_STAGE_BIT_EXT;
  valid.object.flags = kLinked;
  EXPECT_EQ(create({valid.object, invalid.object, valid.object}), "x-x");
  EXPECT_THAT(driver_call->flags, ElementsAre(kLinked, kLinked));
  invalid.object.flags = kLinked;
  EXPECT_EQ(create({valid.object, invalid.object, valid.object}), "x-x");
  EXPECT_THAT(driver_call->flags, ElementsAre(0, 0));
}

}  // namespace
}  // namespace spvet::test
