SPVET_NEEDS(find_descriptor_offset_needs, Capability::DescriptorHeapEXT)
SPVET_ENTRY_NEEDS(find_push_data_needs, Stages::all(), Capability::DescriptorHeapEXT)
SPVET_VUID(RuntimeSpirv, tensorDescriptorAlignment, 11480, rule::device_alignment)
SPVET_VUID(RuntimeSpirv, maxPushDataSize, 12455, rule::device_limit_strict)
