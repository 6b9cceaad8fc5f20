SPVET_RULE(reflection_kernel, "reflection-kernel", .fault = Fault::id,
           .spec = "NonSemantic.ClspvReflection, Kernel", .message = "the function {0} {1}{2}",
           .help = "Describe only GLCompute entry points, under the name in their OpEntryPoint.")
