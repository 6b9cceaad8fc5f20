SPVET_RULE(builtin_type, "builtin-type", .spec = "Vulkan, Built-In Variables",
           .message = "the built-in {0} in {1} has the type {2}; expected {3}",
           .help =
               "Declare the built-in with the type that the environment defines, and convert after "
               "loading it.")
SPVET_RULE(
    builtin_storage, "builtin-storage", .spec = "Vulkan, Built-In Variables",
    .message = "the built-in {0} in {1} is placed in {2}; expected {3}",
    .help =
        "Change the storage class. For a local copy, use a variable and a struct without BuiltIn.")
SPVET_RULE(builtin_not_allowed, "builtin-not-allowed", .spec = "Vulkan, Built-In Variables",
           .message = "Vulkan does not accept the built-in {0} {1}",
           .help = "Compile the shader for Vulkan, which has its own set of built-ins.")
SPVET_RULE(builtin_members_mixed, "builtin-members-mixed", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Decoration rules",
           .message = "{0} of the {1} members of {2} are built-ins; expected all or none",
           .help = "Move the other members to a struct of their own.")
SPVET_RULE(builtin_struct_nested, "builtin-struct-nested", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Decoration rules",
           .message = "member {0} of {1} is {2}, a struct of built-ins",
           .help = "Give the struct of built-ins a variable of its own.")
SPVET_RULE(builtin_decoration_missing, "builtin-decoration-missing",
           .spec = "Vulkan, Built-In Variables",
           .message = "the built-in {0} in {1} also needs {2}",
           .help = "Add the decoration beside BuiltIn, on the same variable or member.")

SPVET_ON_MODULE(check_builtins, Decoration::BuiltIn)

SPVET_VUID(StandaloneSpirv, TessLevelInner, 10880, rule::builtin_decoration_missing)
SPVET_VUID(SamplerHeapEXT, SamplerHeapEXT, 11239, rule::builtin_storage)
SPVET_VUID(ResourceHeapEXT, ResourceHeapEXT, 11241, rule::builtin_storage)
