SPVET_RULE(
    storage_class_stage, "storage-class-stage", .fault = Fault::id,
    .spec = "SPIR-V 3.2.6, Storage Class; Vulkan, Standalone SPIR-V Validation",
    .message = "{0} storage is used from a {1} entry point; it exists only in {2}",
    .help = "Keep the variable out of every function that this entry point calls, directly or not.")
SPVET_RULE(
    untyped_storage_stage, "untyped-storage-stage", .group = Group::strict, .fault = Fault::id,
    .spec = "SPIR-V 3.2.6, Storage Class; Vulkan, Standalone SPIR-V Validation",
    .message =
        "an untyped pointer into {0} storage is used from a {1} entry point; that exists only in "
        "{2}",
    .help = "Keep the pointer out of every function that this entry point calls, directly or not.")

SPVET_ON_MODULE(check_storage_class_stages, Section::entry_points)

SPVET_VUID(StandaloneSpirv, None, 04644, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, None, 04645, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, RayPayloadKHR, 04698, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, IncomingRayPayloadKHR, 04699, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, HitAttributeKHR, 04701, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, CallableDataKHR, 04704, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, IncomingCallableDataKHR, 04705, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, ShaderRecordBufferKHR, 07119, rule::storage_class_stage)
SPVET_VUID(StandaloneSpirv, None, 08720, rule::storage_class_stage)
