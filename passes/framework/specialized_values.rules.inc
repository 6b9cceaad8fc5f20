SPVET_RULE(
    spec_value_size, "spec-value-size", .group = Group::device,
    .spec = "Vulkan, Specialization Constants",
    .message = "the value given for SpecId {0} has a size of {1}; its type {2} needs {3} bytes",
    .help = "Correct the size in the VkSpecializationMapEntry. A boolean is a VkBool32.")
SPVET_RULE(spec_result_undefined, "spec-result-undefined", .group = Group::device,
           .spec = "SPIR-V 3.3.7, OpSpecConstantOp; 3.3.13 and 3.3.14, under the operation",
           .message = "{op} {0}{1}{2}, and {3}{4} depends on the result",
           .help = "Give the constants other values, or guard the operation with a Select.")
SPVET_RULE(spec_operation_undefined, "spec-operation-undefined", .group = Group::suspicious,
           .spec = "SPIR-V 3.3.7, OpSpecConstantOp; 3.3.13 and 3.3.14, under the operation",
           .message = "{op} {0}{1}{2}, so {id} is undefined",
           .help =
               "Give the constants other values, or guard the operation with a Select. It does no "
               "harm if no code that runs uses the result.")

// Any rule without a VUID of its own reports the first after specialization.
SPVET_VUID(VkPipelineShaderStageCreateInfo, pSpecializationInfo, 06849, rule::spec_result_undefined)
SPVET_VUID(VkSpecializationMapEntry, constantID, 00776, rule::spec_value_size)
