// Reported both from entry points' lists and from the built-ins of mesh shaders.
SPVET_RULE(builtin_repeated, "builtin-repeated", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} gives the entry point {1} a second {2} in {3}",
           .help = "Declare each built-in once per direction, and share the variable.")
SPVET_RULE(builtin_struct_not_block, "builtin-struct-not-block",
           .spec = "Vulkan, Built-In Interface Block",
           .message = "the struct {0} has built-in members and is in an interface, but is no Block",
           .help = "Decorate the struct with Block.")
