SPVET_RULE(
    stage_entry_missing, "stage-entry-missing", .group = Group::pipeline,
    .spec = "Vulkan, Pipeline Shader Stages", .message = "the module of {0} has no {1}",
    .help = "Name an entry point of that stage. Names are compared exactly, with their case.")
SPVET_RULE(summary_limit, "summary-limit", .group = Group::pipeline, .spec = "spvet's limits",
           .message = "the module of {0} has more interfaces than its summary may hold",
           .help = "Split the module, so that fewer entry points share its variables.")
SPVET_RULE(stage_missing, "stage-missing", .group = Group::pipeline, .spec = "Vulkan, Pipelines",
           .message = "{0} needs a {1} stage in its pipeline",
           .help = "Add that stage, or leave this one out.")
SPVET_RULE(stage_left_out, "stage-left-out", .group = Group::strict, .spec = "Vulkan, Pipelines",
           .message = "{0} needs a {1} stage in its pipeline, which this description lacks",
           .help = "Name that stage too. What passes to and from it is not checked until then.")
SPVET_RULE(stage_conflict, "stage-conflict", .group = Group::pipeline, .spec = "Vulkan, Pipelines",
           .message = "{0} cannot be in {1}",
           .help = "Give it a pipeline of its own. Only ray tracing stages may repeat.")
SPVET_ON_PIPELINE(check_entry_points)
SPVET_ON_PIPELINE(check_stage_set)

SPVET_VUID(VkPipelineShaderStageCreateInfo, pName, 00707, rule::stage_entry_missing)
SPVET_VUID(VkShaderCreateInfoEXT, pName, 08440, rule::stage_entry_missing)
SPVET_VUID(VkGraphicsPipelineCreateInfo, stage, 02096, rule::stage_missing, rule::stage_left_out)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00729, rule::stage_missing, rule::stage_left_out)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00730, rule::stage_missing, rule::stage_left_out)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, stage, 03425, rule::stage_missing,
           rule::stage_left_out)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 02095, rule::stage_conflict)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 06896, rule::stage_conflict)
SPVET_VUID(VkGraphicsPipelineCreateInfo, stage, 06897, rule::stage_conflict)
SPVET_VUID(VkComputePipelineCreateInfo, stage, 00701, rule::stage_conflict)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, stage, 06899, rule::stage_conflict)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08404, rule::stage_conflict)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08410, rule::stage_conflict)
