SPVET_RULE(reflection_kernel, "reflection-kernel", .fault = Fault::id,
           .spec = "NonSemantic.ClspvReflection, Kernel", .message = "the function {0} {1}{2}",
           .help = "Describe only GLCompute entry points, under the name in their OpEntryPoint.")
SPVET_RULE(
    reflection_argument_info, "reflection-argument-info", .group = Group::strict,
    .fault = Fault::id, .spec = "NonSemantic.ClspvReflection, ArgumentInfo",
    .message = "{op} describes its argument with {0}, which is no ArgumentInfo of the same import",
    .help = "Further operands may follow the ArgumentInfo, but not replace it.")
