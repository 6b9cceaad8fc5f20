SPVET_RULE(no_null_value, "no-null-value", .fault = Fault::id,
           .spec = "SPIR-V 3.3.7, OpConstantNull",
           .message = "{op} has type {0}, but {1} has no null value",
           .help =
               "Resources, runtime arrays and PhysicalStorageBuffer pointers have no null. For "
               "such a pointer, convert the integer 0.")
SPVET_RULE(undefined_resource, "undefined-resource", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{op} has type {0}; in Vulkan, a resource must come from a descriptor",
           .help = "Load it from a variable, or remove the code that uses it.")
SPVET_RULE(constant_data_stride, "constant-data-stride", .fault = Fault::id,
           .spec = "SPV_KHR_constant_data",
           .message = "{op} packs its elements tightly, but its type {0} has an ArrayStride",
           .help = "Use an undecorated array type, and OpCopyLogical where a layout is needed.")
SPVET_RULE(sampler_param, "sampler-param", .group = Group::strict,
           .spec = "SPIR-V 3.3.7, OpConstantSampler",
           .message = "the Param of {op} is {0}; expected 0 or 1",
           .help = "Use 1 for normalized coordinates, and 0 otherwise.")

SPVET_SIGNATURE((Op::ConstantTrue, Op::ConstantFalse, Op::SpecConstantTrue, Op::SpecConstantFalse),
                kBool.scalar())
SPVET_SIGNATURE((Op::ConstantSampler), type_class(Op::TypeSampler))
SPVET_ON(check_sampler_param, Op::ConstantSampler)
SPVET_ON(check_constant_null, Op::ConstantNull)
SPVET_ON(check_undefined_value, Op::Undef, Op::PoisonKHR)
SPVET_ON(check_constant_data, Op::ConstantDataKHR, Op::SpecConstantDataKHR)
SPVET_ON(check_constant_size_of, Op::ConstantSizeOfEXT)
SPVET_ON(check_constant_function_pointer, Op::ConstantFunctionPointerINTEL)

SPVET_VUID(StandaloneSpirv, OpUndef, 12464, rule::undefined_resource)
