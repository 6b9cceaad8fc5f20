SPVET_RULE(device_stage_strict, "device-stage-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {1} in a {0} shader; {3} allows that in {4} ({5})",
           .help = "Move the work to a stage in which the device allows it.")

SPVET_NEEDS(find_group_operation_needs,
            any_of(Capability::GroupNonUniform, Capability::GroupNonUniformPartitionedEXT,
                   Capability::QuadControlKHR))
SPVET_ENTRY_NEEDS(find_uniform_control_flow_needs, Stages::all(),
                  Extension::SPV_KHR_subgroup_uniform_control_flow)
SPVET_NEEDS(find_repacking_needs, Extension::SPV_KHR_subgroup_uniform_control_flow,
            stages::kRayTracing)

SPVET_VUID(RuntimeSpirv, None, 06275, rule::device_feature, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, None, 06342, rule::device_feature, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, None, 06343, rule::device_stage, rule::device_stage_strict)
SPVET_VUID(RuntimeSpirv, SubgroupUniformControlFlowKHR, 06379, rule::device_feature,
           rule::device_stage, rule::no_device)
SPVET_VUID(RuntimeSpirv, shaderSubgroupRotateClustered, 09566, rule::device_feature)
