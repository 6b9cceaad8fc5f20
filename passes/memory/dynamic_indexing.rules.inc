SPVET_RULE(
    dynamic_descriptor_index, "dynamic-descriptor-index", .group = Group::pedantic,
    .fault = Fault::capability, .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "the descriptor array {0} is indexed by {1}, which is not constant; that needs the "
        "capability {2}",
    .help =
        "Declare the capability and enable the matching device feature, or index with a constant.")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-UniformBufferArrayDynamicIndexing-10127")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-SampledImageArrayDynamicIndexing-10128")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-StorageBufferArrayDynamicIndexing-10129")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-StorageImageArrayDynamicIndexing-10130")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-InputAttachmentArrayDynamicIndexing-10131")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-UniformTexelBufferArrayDynamicIndexing-10132")
SPVET_VUID(dynamic_descriptor_index, "StandaloneSpirv-StorageTexelBufferArrayDynamicIndexing-10133")

SPVET_ON_MODULE(check_dynamic_descriptor_indexes)
