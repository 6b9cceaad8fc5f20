SPVET_RULE(
    argument_storage_class, "argument-storage-class", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message = "argument {0} points into {1} storage, which cannot be passed by pointer",
    .help = "Pass the value or a Function copy of it, or let the callee use the global variable.")
SPVET_RULE(
    argument_not_a_variable, "argument-not-a-variable", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message = "pointer argument {0} is an {1}; expected a whole variable or a parameter",
    .help = "Copy the part to a Function variable, pass that, and copy it back after the call.")

SPVET_ON(check_function_call, Op::FunctionCall)
