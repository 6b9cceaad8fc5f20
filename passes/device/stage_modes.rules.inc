SPVET_ENTRY_NEEDS(find_geometry_stage_needs, ExecutionModel::Geometry, kAlways)
SPVET_ENTRY_NEEDS(find_tessellation_stage_needs, stages::kTessellation, kAlways)
SPVET_ENTRY_NEEDS(find_mesh_stage_needs, stages::kMesh | stages::kTask, kAlways)
SPVET_ENTRY_NEEDS(find_whole_subgroup_needs, stages::kWorkgroupShaders,
                  Op::TypeCooperativeMatrixKHR)

SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 00704, rule::device_feature)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 00705, rule::device_feature)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 02091, rule::device_feature)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 02092, rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, None, 02322, rule::no_device)
SPVET_VUID(RuntimeSpirv, tessellationShader, 06326, rule::device_feature)
SPVET_VUID(RuntimeSpirv, tessellationShader, 06327, rule::device_feature)
