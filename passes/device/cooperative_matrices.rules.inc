SPVET_NEEDS(find_matrix_size_needs, Op::TypeCooperativeMatrixKHR)
SPVET_ENTRY_NEEDS(find_matrix_entry_needs, Stages::all(), kHoldsCooperativeMatrix)
SPVET_VUID(RuntimeSpirv, OpTypeCooperativeMatrixNV, 06322, rule::device_stage)
SPVET_VUID(RuntimeSpirv, cooperativeMatrixSupportedStages, 08985, rule::device_stage)
SPVET_VUID(RuntimeSpirv, cooperativeMatrixWorkgroupScope, 10164, rule::device_feature)
SPVET_VUID(RuntimeSpirv, cooperativeMatrixFlexibleDimensionsMaxDimension, 10167, rule::device_limit)
SPVET_VUID(VkPipelineShaderStageCreateInfo, module, 10169, rule::device_limit,
           rule::no_device_strict)
