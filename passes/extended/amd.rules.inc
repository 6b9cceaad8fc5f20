SPVET_RULE(
    amd_instruction_type, "amd-instruction-type", .group = Group::strict,
    .spec = "The AMD extension, under the instruction",
    .message = "{0} of {op} has type {1}; expected {2}",
    .help = "Convert the value, or declare the result with a type that the extension allows.")
