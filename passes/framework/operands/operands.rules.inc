SPVET_RULE(malformed_operands, "malformed-operands", .group = Group::essential,
           .fault = Fault::binary, .spec = "SPIR-V 2.3, Physical Layout",
           .message = "{op} has {0} words, which {1} {2}",
           .help =
               "An instruction's word count must cover exactly its operands, those that its masks "
               "and enumerants call for included.")
SPVET_RULE(unknown_value, "unknown-value", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 3.2, Enumerants",
           .message = "word {0} of {op} is {1}, which is not a known {2}",
           .help = "The file is damaged, or uses an extension newer than this validator.")
SPVET_RULE(
    literal_type, "literal-type", .group = Group::essential, .fault = Fault::binary,
    .spec = "SPIR-V 2.2.1, Instructions", .message = "{op} holds numbers of type {0}; expected {1}",
    .help = "The type decides how many words a literal takes, so it must be a numeric scalar.")
SPVET_RULE(
    literal_high_bits, "literal-high-bits", .fault = Fault::value,
    .spec = "SPIR-V 2.2.1, Instructions",
    .message = "the literal {0} has type {1}, so its unused high bits must be {2}",
    .help = "Sign-extend a signed integer to a whole word, and pad any other number with zeros.")

SPVET_ON(check_constant_literal, Op::Constant, Op::SpecConstant)
SPVET_ON(check_switch_literals, Op::Switch)
