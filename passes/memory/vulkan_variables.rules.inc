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

SPVET_VUID(resource_type, "StandaloneSpirv-UniformConstant-04655")
SPVET_VUID(resource_type, "StandaloneSpirv-Uniform-06807")
SPVET_VUID(resource_type, "StandaloneSpirv-PushConstant-06808")
SPVET_VUID(runtime_array_variable, "StandaloneSpirv-OpTypeRuntimeArray-04680")
SPVET_VUID(variable_contents, "StandaloneSpirv-Function-12294")
SPVET_VUID(variable_contents, "StandaloneSpirv-Type-12297")
SPVET_VUID(runtime_array_nested, "StandaloneSpirv-OpTypeRuntimeArray-04680")
SPVET_VUID(spec_sized_array_nested, "StandaloneSpirv-Function-04681")
