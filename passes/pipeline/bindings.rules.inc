SPVET_RULE(descriptor_missing, "descriptor-missing", .group = Group::pipeline,
           .spec = "Vulkan, Descriptor Set Interface",
           .message = "{0} uses {1}, which the layout {2}",
           .help = "Give the layout that binding, with this stage among its flags.")
SPVET_RULE(descriptor_type, "descriptor-type", .group = Group::pipeline,
           .spec = "Vulkan, Descriptor Set Interface",
           .message = "{0} uses {1} as {2}, but the layout has {3}",
           .help = "Change the descriptor's type in the layout, or the declaration in the shader.")
SPVET_RULE(descriptor_count, "descriptor-count", .group = Group::pipeline,
           .spec = "Vulkan, Descriptor Set Interface",
           .message = "{0} uses {1} with {2} descriptors, but the layout has {3}",
           .help = "Raise the binding's count, or shorten the array.")
SPVET_RULE(
    descriptor_conflict, "descriptor-conflict", .group = Group::suspicious,
    .spec = "Vulkan, Descriptor Set Interface",
    .message = "{0} uses {1} as {2}, and {3} uses that binding as {4}",
    .help = "Give them different bindings. Only a mutable descriptor or a heap can serve both.")
SPVET_RULE(push_range_missing, "push-range-missing", .group = Group::pipeline,
           .spec = "Vulkan, Push Constant Interface",
           .message = "{0} uses push constants, but the layout has no range for it",
           .help = "Add this stage to the flags of a range.")
SPVET_RULE(
    push_range_exceeded, "push-range-exceeded", .group = Group::pipeline,
    .spec = "Vulkan, Push Constant Interface",
    .message = "the push constants of {0} run from byte {1} to {2}, but its range from {3} to {4}",
    .help = "Widen the range to the whole block, or give the block's first member an offset.")
SPVET_ON_PIPELINE(check_bindings)

SPVET_VUID(VkGraphicsPipelineCreateInfo, layout, 07988, rule::descriptor_missing)
SPVET_VUID(VkComputePipelineCreateInfo, layout, 07988, rule::descriptor_missing)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, layout, 07988, rule::descriptor_missing)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10383, rule::descriptor_missing)
SPVET_VUID(VkGraphicsPipelineCreateInfo, layout, 07990, rule::descriptor_type)
SPVET_VUID(VkComputePipelineCreateInfo, layout, 07990, rule::descriptor_type)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, layout, 07990, rule::descriptor_type)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10384, rule::descriptor_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, None, 10391, rule::descriptor_type)
SPVET_VUID(VkComputePipelineCreateInfo, None, 10391, rule::descriptor_type)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, None, 10391, rule::descriptor_type)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10386, rule::descriptor_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, layout, 07991, rule::descriptor_count)
SPVET_VUID(VkComputePipelineCreateInfo, layout, 07991, rule::descriptor_count)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, layout, 07991, rule::descriptor_count)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10385, rule::descriptor_count)
SPVET_VUID(VkGraphicsPipelineCreateInfo, layout, 07987, rule::push_range_missing)
SPVET_VUID(VkComputePipelineCreateInfo, layout, 07987, rule::push_range_missing)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, layout, 07987, rule::push_range_missing)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10064, rule::push_range_missing)
SPVET_VUID(VkGraphicsPipelineCreateInfo, layout, 10069, rule::push_range_exceeded)
SPVET_VUID(VkComputePipelineCreateInfo, layout, 10069, rule::push_range_exceeded)
SPVET_VUID(VkRayTracingPipelineCreateInfoKHR, layout, 10069, rule::push_range_exceeded)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 10065, rule::push_range_exceeded)
