SPVET_RULE(interface_decoration, "interface-decoration", .fault = Fault::id,
           .spec = "Vulkan, Shader Input and Output Interfaces",
           .message = "{0} is in {1} for a {2} entry point, where it cannot have {3}",
           .help = "Remove the decoration. If stages share the variable, give each its own.")
SPVET_RULE(
    interface_type, "interface-type", .fault = Fault::id,
    .spec = "Vulkan, Shader Input and Output Interfaces",
    .message = "the {0} variable {1} holds {2}; {3}",
    .help = "Give the variable a type that can pass between stages, and convert inside the shader.")
SPVET_RULE(
    flat_missing, "flat-missing", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "the fragment input {0} holds {1}, which cannot be interpolated, but is not Flat",
    .help = "Decorate it with Flat (`flat` in GLSL, `nointerpolation` in HLSL).")
SPVET_RULE(builtin_with_location, "builtin-with-location", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} is a built-in or a block of them, and also has {1}",
           .help = "Remove the decoration: built-ins take no locations.")
SPVET_RULE(interface_offset, "interface-offset", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "the {0} variable {1} holds {2}, whose members have Offset{3}",
           .help =
               "Declare a second struct without Offset for the interface, rather than share one "
               "with a buffer.")
SPVET_RULE(mesh_interface, "mesh-interface", .group = Group::strict, .fault = Fault::id,
           .spec = "SPV_EXT_mesh_shader",
           .message = "the {0} variable {1} of a {2} entry point {3}",
           .help = "Mesh outputs are arrays. Only they and fragment inputs may be PerPrimitiveEXT.")

SPVET_VUID(PrimitiveId, PrimitiveId, 04336, rule::interface_decoration)
SPVET_VUID(StandaloneSpirv, Location, 04915, rule::builtin_with_location)
SPVET_VUID(StandaloneSpirv, Flat, 06201, rule::interface_decoration)
SPVET_VUID(StandaloneSpirv, Flat, 06202, rule::interface_decoration)
SPVET_VUID(StandaloneSpirv, Input, 06778, rule::interface_type)
SPVET_VUID(StandaloneSpirv, Input, 09557, rule::interface_type)
SPVET_VUID(StandaloneSpirv, OpTypeFloat, 10370, rule::interface_type)
SPVET_VUID(StandaloneSpirv, OpTypeFloat, 10823, rule::interface_type)
SPVET_VUID(StandaloneSpirv, Offset, 12509, rule::interface_offset)

SPVET_ON_VARIABLE(check_address_in_interface, (StorageClass::Input, StorageClass::Output),
                  Api::vulkan, Capability::PhysicalStorageBufferAddresses)
