SPVET_RULE(builtin_array_length, "builtin-array-length", .spec = "Vulkan, Built-In Variables",
           .message =
               "the built-in {0} in {1} has {2} elements, but OutputPrimitivesEXT of the entry "
               "point {3} is {4}",
           .help = "Give the array one element for each primitive that the shader may write.")

SPVET_VUID(CullPrimitiveEXT, CullPrimitiveEXT, 10591, rule::builtin_repeated)
