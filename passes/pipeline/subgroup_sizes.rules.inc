SPVET_RULE(subgroup_request, "subgroup-request", .group = Group::pipeline,
           .spec = "Vulkan, Pipeline Shader Stages", .message = "{0} {1}",
           .help = "Change the stage's flags or its required subgroup size.")
SPVET_RULE(subgroup_request_strict, "subgroup-request-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation", .message = "{0} {1}",
           .help = "Set the stage's flag REQUIRE_FULL_SUBGROUPS, or compile for SPIR-V 1.6.")
SPVET_RULE(subgroups_partial, "subgroups-partial", .group = Group::pipeline,
           .spec = "Vulkan, Pipeline Shader Stages",
           .message = "{0} needs full subgroups of {1} invocations, but its workgroup has {2} in X",
           .help = "Make the workgroup's width a multiple of the subgroup size.")
SPVET_ON_PIPELINE(check_subgroup_sizes)

SPVET_VUID(VkPipelineShaderStageCreateInfo, flags, 08988, rule::subgroup_request)
SPVET_VUID(VkShaderCreateInfoEXT, flags, 08992, rule::subgroup_request)
SPVET_VUID(VkPipelineShaderStageCreateInfo, pNext, 02754, rule::subgroup_request)
SPVET_VUID(VkPipelineShaderStageRequiredSubgroupSizeCreateInfo, requiredSubgroupSize, 02760,
           rule::subgroup_request)
SPVET_VUID(RuntimeSpirv, OpTypeCooperativeMatrixKHR, 10770, rule::subgroup_request,
           rule::subgroup_request_strict)
SPVET_VUID(RuntimeSpirv, OpTypeCooperativeMatrixKHR, 10771, rule::subgroup_request,
           rule::subgroup_request_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, pNext, 02757, rule::subgroups_partial)
SPVET_VUID(VkPipelineShaderStageCreateInfo, flags, 02784, rule::pipeline_feature)
SPVET_VUID(VkShaderCreateInfoEXT, flags, 09404, rule::pipeline_feature)
SPVET_VUID(VkShaderCreateInfoEXT, flags, 09405, rule::pipeline_feature)
SPVET_VUID(VkPipelineShaderStageCreateInfo, pNext, 02755, rule::pipeline_feature,
           rule::pipeline_limit)
SPVET_VUID(VkPipelineShaderStageCreateInfo, pNext, 02756, rule::pipeline_limit)
SPVET_VUID(VkPipelineShaderStageCreateInfo, flags, 02758, rule::pipeline_limit)
SPVET_VUID(VkShaderCreateInfoEXT, flags, 08416, rule::pipeline_limit)
SPVET_VUID(VkPipelineShaderStageCreateInfo, flags, 02759, rule::pipeline_limit)
SPVET_VUID(VkShaderCreateInfoEXT, flags, 08417, rule::pipeline_limit)
SPVET_VUID(VkPipelineShaderStageRequiredSubgroupSizeCreateInfo, requiredSubgroupSize, 02761,
           rule::pipeline_limit)
SPVET_VUID(VkPipelineShaderStageRequiredSubgroupSizeCreateInfo, requiredSubgroupSize, 02762,
           rule::pipeline_limit)
