SPVET_RULE(variable_storage_class, "variable-storage-class", .fault = Fault::layout,
           .spec = "SPIR-V 3.3.8, OpVariable",
           .message = "variable {0} has the storage class {1}, {2}",
           .help =
               "Give local variables the Function storage class. Global ones take any other but "
               "Generic and PhysicalStorageBuffer.")
SPVET_RULE(
    storage_class_mismatch, "storage-class-mismatch", .fault = Fault::id,
    .spec = "SPIR-V 3.3.8, OpVariable and OpAccessChain",
    .message = "the result type of {op} points into {0} storage, but the {1} is in {2} storage",
    .help = "Declare a pointer type with the same storage class, and use it as the result type.")
SPVET_RULE(initializer_not_allowed, "initializer-not-allowed", .fault = Fault::id,
           .spec = "SPIR-V 3.2.6, Storage Class; Vulkan, Standalone SPIR-V Validation",
           .message = "variable {0} is in {1} storage, which takes {2}",
           .help =
               "Remove the initializer. Where the storage is writable, store the value at the "
               "start of the entry point.")
SPVET_RULE(initializer_on_supplied_storage, "initializer-on-supplied-storage",
           .group = Group::strict, .spec = "SPIR-V 3.2.6, Storage Class",
           .message = "variable {0} has an initializer, but the pipeline supplies {1} storage",
           .help = "Remove the initializer.")
SPVET_RULE(
    variable_data_type_missing, "variable-data-type-missing", .fault = Fault::id,
    .spec = "SPV_KHR_untyped_pointers, OpUntypedVariableKHR",
    .message = "untyped variable {0} in {1} storage does not say what it holds",
    .help = "Add the Data Type operand. Under Vulkan only a descriptor heap can do without it.")
SPVET_RULE(storage_buffer_styles_mixed, "storage-buffer-styles-mixed", .group = Group::strict,
           .spec = "SPIR-V 2.16.1, Universal Validation Rules",
           .message =
               "{0} is in StorageBuffer storage while {1} is a Uniform BufferBlock; a module must "
               "keep to one style",
           .help =
               "Declare every storage buffer in the StorageBuffer storage class, with the Block "
               "decoration.")

SPVET_ON_UNLESS(check_typed_variable, is_plain_variable, Op::Variable)
SPVET_ON(check_untyped_variable, Op::UntypedVariableKHR)
SPVET_ON_VARIABLE(check_storage_buffer_style, (StorageClass::Uniform, StorageClass::StorageBuffer),
                  Group::strict, Decoration::BufferBlock)

SPVET_VUID(StandaloneSpirv, OpVariable, 04651, rule::initializer_not_allowed)
SPVET_VUID(StandaloneSpirv, OpVariable, 04734, rule::initializer_not_allowed)
SPVET_VUID(StandaloneSpirv, OpUntypedVariableKHR, 11167, rule::variable_data_type_missing)
SPVET_VUID(StandaloneSpirv, OpUntypedVariableKHR, 11347, rule::variable_data_type_missing)
