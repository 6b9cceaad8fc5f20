SPVET_RULE(
    descriptor_heap_origin, "descriptor-heap-origin", .fault = Fault::id,
    .spec = "SPV_EXT_descriptor_heap; Vulkan, Standalone SPIR-V Validation",
    .message = "{op} takes a descriptor from {0}, which does not point into the {1} built-in",
    .help =
        "Reach samplers from SamplerHeapEXT, and other descriptors from ResourceHeapEXT, by access "
        "chains alone.")

SPVET_ON(check_buffer_pointer, Op::BufferPointerEXT)

SPVET_VUID(StandaloneSpirv, Result, 11336, rule::descriptor_heap_origin)
SPVET_VUID(StandaloneSpirv, Result, 11337, rule::descriptor_heap_origin)
SPVET_VUID(StandaloneSpirv, Result, 11339, rule::descriptor_heap_origin)
