SPVET_RULE(extended_instruction_reserved, "extended-instruction-reserved",
           .spec = "GLSL.std.450 2, Binary Form",
           .message = "{op} has a number in GLSL.std.450, but no meaning",
           .help = "To choose between integers by a condition, use OpSelect.")
