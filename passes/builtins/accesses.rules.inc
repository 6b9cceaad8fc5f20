SPVET_RULE(builtin_capability, "builtin-capability", .group = Group::strict,
           .fault = Fault::capability, .spec = "SPIR-V 3.2, BuiltIn and Capability",
           .message = "accessing the built-in {0} here needs the capability {1}",
           .help = "Declare the capability. Only a built-in that is never accessed can do without.")
SPVET_RULE(
    builtin_not_volatile, "builtin-not-volatile", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "the built-in {0} can change while a {1} shader runs, but {2} is not Volatile",
    .help =
        "Decorate the variable with Volatile or, under the Vulkan memory model, make each load "
        "Volatile.")

SPVET_VUID(StandaloneSpirv, VulkanMemoryModel, 04678, rule::builtin_not_volatile)
SPVET_VUID(StandaloneSpirv, VulkanMemoryModel, 04679, rule::builtin_not_volatile)
