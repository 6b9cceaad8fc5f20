SPVET_NEEDS(find_interpolation_function_needs, Capability::InterpolationFunction)
SPVET_NEEDS(find_forward_reference_needs, Op::ExtInstWithForwardRefsKHR)
SPVET_NEEDS(find_workgroup_initializer_needs, Op::ConstantNull)
SPVET_ENTRY_NEEDS(find_local_size_id_needs, stages::kWorkgroupShaders, Op::ExecutionModeId)
SPVET_ENTRY_NEEDS(find_mesh_derivative_needs, stages::kTask | stages::kMesh,
                  any_of(Capability::ComputeDerivativeGroupQuadsKHR,
                         Capability::ComputeDerivativeGroupLinearKHR))
SPVET_VUID(RuntimeSpirv, shaderSampleRateInterpolationFunctions, 06325, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderZeroInitializeWorkgroupMemory, 06372, rule::device_feature)
SPVET_VUID(RuntimeSpirv, meshAndTaskShaderDerivatives, 10153, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderRelaxedExtendedInstruction, 10773, rule::device_feature)
