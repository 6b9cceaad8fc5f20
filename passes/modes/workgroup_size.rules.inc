SPVET_RULE(
    workgroup_size_zero, "workgroup-size-zero", .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "the workgroup size is {0} by {1} by {2}, which has no invocations",
    .help = "Make each dimension at least 1, and keep the product within the device's limit.")
SPVET_RULE(derivative_group_size, "derivative-group-size",
           .spec = "SPV_KHR_compute_shader_derivatives",
           .message = "the workgroup size is {0} by {1} by {2}; {3} needs {4}",
           .help = "Round the size up so that the invocations fall into whole groups of four.")
SPVET_RULE(
    workgroup_size_null, "workgroup-size-null", .group = Group::strict,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message =
        "an OpConstantNull makes the workgroup size {0} by {1} by {2}, which has no invocations",
    .help = "Make each dimension at least 1.")
SPVET_VUID(derivative_group_size, "StandaloneSpirv-DerivativeGroupQuadsKHR-10151")
SPVET_VUID(derivative_group_size, "StandaloneSpirv-DerivativeGroupLinearKHR-10152")
