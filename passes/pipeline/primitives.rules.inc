SPVET_RULE(tessellation_mode_missing, "tessellation-mode-missing", .group = Group::pipeline,
           .spec = "Vulkan, Tessellation", .message = "no tessellation stage states {0}",
           .help =
               "In GLSL, the control stage takes `layout(vertices = N) out`, and the "
               "evaluation stage a layout such as `layout(triangles) in`.")
SPVET_RULE(tessellation_mode_mismatch, "tessellation-mode-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Tessellation",
           .message = "the tessellation evaluation stage states {0}, and the control stage {1}",
           .help = "State it in one stage, or alike in both.")
SPVET_RULE(primitive_mismatch, "primitive-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Geometry Shader Input Primitives", .message = "{0} takes {1}, but {2}",
           .help = "Make the topology and the stages agree on the kind of primitive.")
SPVET_ON_PIPELINE(check_tessellation_modes)
SPVET_ON_PIPELINE(check_primitives)

SPVET_VUID(VkShaderCreateInfoEXT, codeType, 08872, rule::tessellation_mode_missing)
SPVET_VUID(VkShaderCreateInfoEXT, codeType, 12226, rule::tessellation_mode_missing)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00733, rule::tessellation_mode_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00735, rule::tessellation_mode_mismatch)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08867, rule::tessellation_mode_mismatch)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08868, rule::tessellation_mode_mismatch)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08870, rule::tessellation_mode_mismatch)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 08871, rule::tessellation_mode_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00738, rule::primitive_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00739, rule::primitive_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 08888, rule::primitive_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, topology, 08889, rule::primitive_mismatch)
SPVET_VUID(VkGraphicsPipelineCreateInfo, topology, 08773, rule::pipeline_feature)
