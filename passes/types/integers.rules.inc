SPVET_RULE(
    integer_signedness, "integer-signedness", .fault = Fault::value,
    .spec = "SPIR-V 3.3.6, OpTypeInt", .message = "the signedness is {0}; expected {1}",
    .help =
        "Use 1 for a signed integer, and 0 for an unsigned one or where signedness has no meaning.")
SPVET_RULE(sized_integer_signedness, "sized-integer-signedness", .group = Group::strict,
           .fault = Fault::value, .spec = "SPIR-V 3.3.6, OpTypeInt",
           .message = "the signedness is {0}; expected {1}",
           .help =
               "Integers of every width follow the rule for 32 bits: 1 means signed, and kernels "
               "use only 0.")
SPVET_RULE(integer_width, "integer-width", .spec = "SPIR-V 2.16.1, Data rules",
           .message = "the integer type has {0} bits; expected {1}",
           .help = "Use the next wider type, and mask the bits that are not wanted.")

SPVET_ON(check_integer_type, Op::TypeInt)
