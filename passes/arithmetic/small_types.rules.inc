SPVET_RULE(
    small_type_operation, "small-type-operation",
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message =
        "{op} involves a type that is enabled for storage alone; it needs the capability {0}",
    .help = "Declare the capability, or work in 32 bits and narrow just before the store.")
SPVET_RULE(small_type_use, "small-type-use", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Universal Validation Rules",
           .message =
               "{op} uses {0}, of type {1}, which without the capability {2} can only be stored, "
               "copied or widened",
           .help =
               "Declare the capability, or first widen the value with OpFConvert, OpSConvert or "
               "OpUConvert.")

SPVET_ON_MODULE(check_small_types, kHoldsSmallScalar, Capability::Shader)
