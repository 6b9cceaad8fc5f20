SPVET_ENTRY_NEEDS(find_point_size_needs,
                  Stages(ExecutionModel::Geometry) | ExecutionModel::TessellationEvaluation,
                  kAlways)
SPVET_ENTRY_NEEDS(find_shading_rate_viewport_needs,
                  stages::kMesh | ExecutionModel::Vertex | ExecutionModel::Geometry,
                  Capability::FragmentShadingRateKHR)
SPVET_ENTRY_NEEDS(find_several_streams_needs, ExecutionModel::Geometry, Op::EmitStreamVertex)
SPVET_VUID(VkGraphicsPipelineCreateInfo, TessellationEvaluation, 07723, rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, TessellationEvaluation, 07724, rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, Geometry, 07726, rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, shaderTessellationAndGeometryPointSize, 08776,
           rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, primitiveFragmentShadingRateWithMultipleViewports, 04504,
           rule::device_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, primitiveFragmentShadingRateWithMultipleViewports, 04505,
           rule::device_feature)
SPVET_VUID(RuntimeSpirv, transformFeedbackStreamsLinesTriangles, 06311, rule::device_feature)
