SPVET_RULE(resource_type, "resource-type", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "variable {0} has type {1}; in {2} storage Vulkan needs {3}",
           .help =
               "Wrap plain data in a Block struct, and keep images and samplers in UniformConstant "
               "storage.")
SPVET_RULE(runtime_array_variable, "runtime-array-variable", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "variable {0} in {1} storage has a runtime array, but {2}",
           .help = "Give the array a length, or make it the last member of a buffer's block.")
SPVET_RULE(
    runtime_array_nested, "runtime-array-nested", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "variable {0} has a runtime array deep in its type, but nothing sizes it in {1} storage",
    .help = "Give the array a length.")
SPVET_RULE(
    spec_sized_array_nested, "spec-sized-array-nested", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "variable {0} in {1} storage has an inner array whose length is a specialization constant",
    .help =
        "Offsets do not follow specialization. Use a fixed length, or a runtime array at the end "
        "of a buffer.")

SPVET_VUID(StandaloneSpirv, UniformConstant, 04655, rule::resource_type)
SPVET_VUID(StandaloneSpirv, Function, 04681, rule::spec_sized_array_nested)
SPVET_VUID(StandaloneSpirv, Uniform, 06807, rule::resource_type)
SPVET_VUID(StandaloneSpirv, PushConstant, 06808, rule::resource_type)
SPVET_VUID(StandaloneSpirv, Function, 12294, rule::variable_contents)
SPVET_VUID(StandaloneSpirv, Type, 12297, rule::variable_contents)
