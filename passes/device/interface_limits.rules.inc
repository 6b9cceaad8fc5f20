SPVET_ENTRY_NEEDS(find_interface_needs,
                  stages::kTessellation | stages::kMesh | ExecutionModel::Vertex |
                      ExecutionModel::Geometry | ExecutionModel::Fragment,
                  kAlways)
SPVET_VUID(RuntimeSpirv, Location, 06272, rule::device_limit, rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, Location, 06428, rule::device_limit, rule::device_limit_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, maxClipDistances, 00708, rule::device_limit_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, maxCullDistances, 00709, rule::device_limit_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, maxCombinedClipAndCullDistances, 00710,
           rule::device_limit_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, maxSampleMaskWords, 00711, rule::device_limit)
