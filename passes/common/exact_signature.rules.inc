SPVET_RULE(inexact_result_type, "inexact-result-type", .group = Group::strict,
           .spec = "SPIR-V 3.3 or the extension, under the instruction",
           .message = "the result type of {op} is {0}; the specification asks for {1}",
           .help = "Give the instruction a result type that it allows, and convert afterwards.")
SPVET_RULE(inexact_operand_type, "inexact-operand-type", .group = Group::strict,
           .spec = "SPIR-V 3.3 or the extension, under the instruction",
           .message = "{0} of {op} is {1}, of type {2}; the specification asks for {3}",
           .help = "Convert the operand first.")
