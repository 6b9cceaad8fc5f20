SPVET_RULE(
    workgroup_size_zero, "workgroup-size-zero", .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "the workgroup size is {0} by {1} by {2}, which has no invocations",
    .help = "Make each dimension at least 1, and keep the product within the device's limit.")
SPVET_RULE(
    workgroup_size_null, "workgroup-size-null", .group = Group::strict,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message =
        "an OpConstantNull makes the workgroup size {0} by {1} by {2}, which has no invocations",
    .help = "Make each dimension at least 1.")
