SPVET_RULE(float_encoding_unsupported, "float-encoding-unsupported",
           .spec = "SPV_KHR_bfloat16, SPV_EXT_float8 and SPV_EXT_ocp_microscaling_types",
           .message = "{op} is not defined on {0} floats",
           .help = "Convert to an IEEE 754 type with OpFConvert, and compute there.")
SPVET_RULE(
    float_encoding_shared, "float-encoding-shared", .group = Group::strict,
    .spec = "SPV_KHR_bfloat16, SPV_EXT_float8 and SPV_EXT_ocp_microscaling_types",
    .message =
        "{op} passes {0} floats between invocations, which their extension does not provide for",
    .help = "Bitcast them to integers, or convert them to an IEEE 754 type.")

SPVET_ON_MODULE(check_float_encodings, any_of(kHoldsBFloat16, kHoldsFloat8, kHoldsMicroscaling))
