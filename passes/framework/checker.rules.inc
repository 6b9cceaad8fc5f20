// Kinds of mistake that any instruction can make. Checker's `expect` and `wrong` report them.

SPVET_RULE(result_type, "result-type", .spec = "SPIR-V 3.3, under the instruction",
           .message = "the result type of {op} is {0}; expected {1}",
           .help = "Give the instruction a result type that it allows, and convert afterwards.")
SPVET_RULE(operand_type, "operand-type", .spec = "SPIR-V 3.3, under the instruction",
           .message = "{0} of {op} is {1}, of type {2}; expected {3}",
           .help = "Convert the operand first. Types match only if they are the same id.")
SPVET_RULE(operand_shape, "operand-shape", .spec = "SPIR-V 3.3, under the instruction",
           .message = "{0} of {op} is {1}, of type {2}; expected {3} {4}{5}",
           .help = "Convert or rebuild the operand so that it lines up with the other types.")
SPVET_RULE(operand_kind, "operand-kind", .fault = Fault::id,
           .spec = "SPIR-V 3.3, under the instruction",
           .message = "{0} of {op} is {1}, an {2}; expected {3}",
           .help = "The operand must be the result of another kind of instruction.")
SPVET_RULE(operand_value, "operand-value", .spec = "SPIR-V 3.3, under the instruction",
           .message = "{0} of {op} is {1}; expected {2}",
           .help = "Use one of the values that the instruction and the environment allow.")
SPVET_RULE(operand_count, "operand-count", .fault = Fault::id,
           .spec = "SPIR-V 3.3, under the instruction",
           .message = "the number of {0} in {op} is {1}; expected {2}",
           .help = "Add or remove operands to match.")
SPVET_RULE(capability_missing, "capability-missing", .fault = Fault::capability,
           .spec = "SPIR-V 2.1, Language Capabilities", .message = "{0} needs the capability {1}",
           .help = "Declare it with OpCapability, and enable the matching feature on the device.")
SPVET_RULE(wrong_stage, "wrong-stage", .fault = Fault::id,
           .spec = "SPIR-V 2.6, Entry Point and Execution Model",
           .message = "{0} is used from a {1} entry point; it is allowed only in {2}",
           .help = "Keep it out of every function that this entry point calls, directly or not.")
SPVET_RULE(
    limit_exceeded, "limit-exceeded", .fault = Fault::binary,
    .spec = "SPIR-V 2.17, Universal Limits", .message = "the {0} is {1}; the limit is {2}",
    .help =
        "Simplify the module. If the consumer takes more, raise the limit with its --max-… flag.")
