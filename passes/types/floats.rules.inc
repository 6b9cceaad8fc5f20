SPVET_RULE(
    float_width, "float-width", .spec = "SPIR-V 3.3.6, OpTypeFloat",
    .message = "the float type has {0} bits; expected {1} for the {2} encoding",
    .help =
        "Make the width and the encoding agree. A type without an encoding operand is IEEE 754.")

SPVET_ON(check_float_type, Op::TypeFloat)
