SPVET_RULE(
    runtime_array_member, "runtime-array-member", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "member {0} of {1} is a runtime array, but {2}",
    .help =
        "Put the runtime array at the end of the buffer's outermost struct, or give it a length.")
SPVET_RULE(
    block_in_block, "block-in-block", .fault = Fault::id,
    .spec = "SPIR-V 2.16.2, Validation Rules for Shader Capabilities",
    .message = "member {0} of the block {1} is or holds another block",
    .help =
        "Keep Block or BufferBlock on the outermost struct, and use an undecorated copy inside.")
SPVET_RULE(opaque_member, "opaque-member", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "member {0} of {1} has the type {2}, which is or leads to an opaque type",
           .help =
               "Give each image and sampler its own variable. Legalize compiled HLSL first, or "
               "pass --before-hlsl-legalization.")
SPVET_RULE(
    opaque_extension_member, "opaque-extension-member", .group = Group::strict, .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "member {0} of {1} has the type {2}, which is or leads to an opaque type",
    .help = "Give each ray query, hit object, acceleration structure and tensor its own variable.")

SPVET_ON(check_struct_type, Op::TypeStruct)

SPVET_VUID(StandaloneSpirv, None, 04667, rule::opaque_member, rule::opaque_extension_member)
SPVET_VUID(StandaloneSpirv, DescriptorHeapEXT, 11482, rule::opaque_member,
           rule::opaque_extension_member)
