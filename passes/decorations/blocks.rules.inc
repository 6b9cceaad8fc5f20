SPVET_RULE(block_pointer_stride, "block-pointer-stride", .group = Group::pedantic,
           .fault = Fault::id, .spec = "SPIR-V 3.2.19, ArrayStride",
           .message = "ArrayStride has no meaning on {0}, a pointer to the block {1}",
           .help = "Remove the decoration. Blocks do not lie side by side in memory.")
SPVET_RULE(block_array_stride, "block-array-stride", .fault = Fault::id,
           .spec = "SPIR-V 2.2.2, Explicit Layout",
           .message = "{0} has {1}, but its element {2} is a block",
           .help = "Remove the stride: each element of an array of blocks is a buffer of its own.")
SPVET_RULE(decoration_not_allowed, "decoration-not-allowed", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} has {1}, which Vulkan does not allow",
           .help = "Remove it, and lay the struct out with Offset, ArrayStride and MatrixStride.")

SPVET_VUID(StandaloneSpirv, GLSLShared, 04669, rule::decoration_not_allowed)
