SPVET_RULE(decoration_storage_class, "decoration-storage-class", .fault = Fault::id,
           .spec = "SPIR-V 3.2.19, Decoration; Vulkan, Standalone SPIR-V Validation",
           .message = "{0} has {1} and is in {2} storage; expected {3}",
           .help =
               "Remove the decoration. A pass that moves a variable to another storage class must "
               "drop the decorations of the old one.")
SPVET_RULE(component_type, "component-type", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0}{1} has Component and holds {2}; expected {3}",
           .help = "Only what fits in a single location can be packed with Component.")
SPVET_RULE(component_range, "component-range", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0}{1} puts {2} at component {3}, {4}",
           .help =
               "A location has the 32-bit components 0 to 3, and a 64-bit number takes the first "
               "two or the last two.")
SPVET_RULE(
    component_array_depth, "component-array-depth", .group = Group::strict, .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "{0} has Component and is an array of arrays, which an {1} of a {2} entry point may not be",
    .help = "Flatten the array, or give it whole locations.")

SPVET_ON_MODULE(check_invariant_storage, Decoration::Invariant, Api::vulkan)
SPVET_ON_MODULE(check_component_arrays, Group::strict, Api::vulkan, Decoration::Component)

SPVET_VUID(StandaloneSpirv, Flat, 04670, rule::decoration_storage_class)
SPVET_VUID(StandaloneSpirv, Invariant, 04677, rule::decoration_storage_class)
SPVET_VUID(StandaloneSpirv, Component, 04920, rule::component_range)
SPVET_VUID(StandaloneSpirv, Component, 04921, rule::component_range)
SPVET_VUID(StandaloneSpirv, Component, 04922, rule::component_range)
SPVET_VUID(StandaloneSpirv, Component, 04923, rule::component_range)
SPVET_VUID(StandaloneSpirv, DescriptorSet, 06491, rule::decoration_storage_class)
SPVET_VUID(StandaloneSpirv, Location, 06672, rule::decoration_storage_class)
SPVET_VUID(StandaloneSpirv, InputAttachmentIndex, 06678, rule::decoration_storage_class)
SPVET_VUID(StandaloneSpirv, Component, 07703, rule::component_type)
SPVET_VUID(StandaloneSpirv, Component, 10583, rule::component_type)
SPVET_VUID(StandaloneSpirv, Execution, 10584, rule::component_array_depth)
SPVET_VUID(StandaloneSpirv, Execution, 10585, rule::component_array_depth)
