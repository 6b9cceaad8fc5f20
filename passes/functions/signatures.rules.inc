SPVET_RULE(parameter_extra, "parameter-extra", .fault = Fault::id,
           .spec = "SPIR-V 3.3.9, OpFunctionParameter",
           .message = "the parameter count of function {0} is {1}, but its type allows {2}",
           .help = "Remove the OpFunctionParameter, or add its type to the OpTypeFunction.")
SPVET_RULE(
    parameter_missing, "parameter-missing", .group = Group::strict,
    .spec = "SPIR-V 3.3.9, OpFunctionParameter",
    .message = "the parameter count of function {0} is {1}, but its type calls for {2}",
    .help = "Write an OpFunctionParameter for each parameter of the type, even an unused one.")

SPVET_ON(check_function_signature, Op::Function)
