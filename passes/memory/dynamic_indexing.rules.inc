SPVET_RULE(
    dynamic_descriptor_index, "dynamic-descriptor-index", .group = Group::pedantic,
    .fault = Fault::capability, .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "the descriptor array {0} is indexed by {1}, which is not constant; that needs the "
        "capability {2}",
    .help =
        "Declare the capability and enable the matching device feature, or index with a constant.")

SPVET_ON_MODULE(check_dynamic_descriptor_indexes, Group::pedantic, Api::vulkan)

SPVET_VUID(StandaloneSpirv, UniformBufferArrayDynamicIndexing, 10127,
           rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, SampledImageArrayDynamicIndexing, 10128, rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, StorageBufferArrayDynamicIndexing, 10129,
           rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, StorageImageArrayDynamicIndexing, 10130, rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, InputAttachmentArrayDynamicIndexing, 10131,
           rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, UniformTexelBufferArrayDynamicIndexing, 10132,
           rule::dynamic_descriptor_index)
SPVET_VUID(StandaloneSpirv, StorageTexelBufferArrayDynamicIndexing, 10133,
           rule::dynamic_descriptor_index)
