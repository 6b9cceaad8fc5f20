SPVET_RULE(memory_operand, "memory-operand", .fault = Fault::id,
           .spec = "SPIR-V 3.2.25, Memory Operands",
           .message = "the memory operand {0} of {op} {1}",
           .help =
               "Writes take MakePointerAvailable and reads MakePointerVisible, each with "
               "NonPrivatePointer.")
SPVET_RULE(
    access_alignment, "access-alignment", .fault = Fault::id,
    .spec = "SPIR-V 3.2.25, Memory Operands",
    .message = "{op} is Aligned to {0} bytes; expected {1}{2}",
    .help = "State the real alignment of the address, and realign the data if that is too little.")
SPVET_RULE(access_alignment_missing, "access-alignment-missing", .fault = Fault::id,
           .spec = "SPV_KHR_physical_storage_buffer",
           .message = "{op} goes through the physical pointer {0} without stating its alignment",
           .help = "Add the Aligned memory operand.")
SPVET_RULE(untyped_store_alignment, "untyped-store-alignment", .group = Group::strict,
           .fault = Fault::id, .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{op} is Aligned to {0} bytes, but stores a scalar of {1}",
           .help = "Realign the data, or store it in smaller pieces.")

SPVET_VUID(StandaloneSpirv, PhysicalStorageBuffer64, 04708, rule::access_alignment_missing)
SPVET_VUID(StandaloneSpirv, PhysicalStorageBuffer64, 06314, rule::untyped_store_alignment,
           rule::access_alignment)
