SPVET_ENTRY_NEEDS(find_mesh_node_needs, ExecutionModel::MeshEXT, Capability::ShaderEnqueueAMDX)

SPVET_VUID(VkGraphicsPipelineCreateInfo, shaderMeshEnqueue, 10187, rule::device_feature_strict)
