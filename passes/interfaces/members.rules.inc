SPVET_RULE(
    interface_storage_repeated, "interface-storage-repeated",
    .spec = "Vulkan, Standalone SPIR-V Validation; SPV_EXT_mesh_shader",
    .message =
        "the entry point {0} lists both {1} and {2} in {3}, of which it may have one variable",
    .help = "Merge the variables into one struct, or list only the one that is used.")
SPVET_RULE(builtin_blocks_repeated, "builtin-blocks-repeated", .fault = Fault::binary,
           .spec = "SPIR-V 2.16.1, Decoration rules",
           .message = "the entry point {0} has two blocks of built-ins in {1}: {2} and {3}",
           .help = "Merge their members into one block.")
SPVET_RULE(workgroup_blocks, "workgroup-blocks", .fault = Fault::binary,
           .spec = "SPV_KHR_workgroup_memory_explicit_layout",
           .message = "the entry point {0} has the Workgroup block {1}, so {2} {3}",
           .help =
               "Workgroup blocks overlay all of an entry point's shared memory. Remove Block to "
               "lay variables out separately.")

SPVET_VUID(StandaloneSpirv, IncomingRayPayloadKHR, 04700, rule::interface_storage_repeated)
SPVET_VUID(StandaloneSpirv, HitAttributeKHR, 04702, rule::interface_storage_repeated)
SPVET_VUID(StandaloneSpirv, IncomingCallableDataKHR, 04706, rule::interface_storage_repeated)
SPVET_VUID(StandaloneSpirv, OpVariable, 06673, rule::interface_storage_repeated)
SPVET_VUID(StandaloneSpirv, OpEntryPoint, 09658, rule::builtin_repeated)
SPVET_VUID(StandaloneSpirv, OpEntryPoint, 09659, rule::builtin_repeated)
