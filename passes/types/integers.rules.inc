SPVET_RULE(
    integer_signedness, "integer-signedness", .fault = Fault::value,
    .spec = "SPIR-V 3.3.6, OpTypeInt", .message = "the signedness is {0}; expected {1}",
    .help =
        "Use 1 for a signed integer, and 0 for an unsigned one or where signedness has no meaning.")

SPVET_ON(check_integer_type, Op::TypeInt)
