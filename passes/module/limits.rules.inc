SPVET_RULE(too_many_parameters, "too-many-parameters", .fault = Fault::id,
           .spec = "SPIR-V 2.17, Universal Limits",
           .message = "the function type has {0} parameters; the limit is {1}",
           .help = "Group parameters in a struct, or raise the limit with --max-function-args.")

SPVET_ON(check_struct_limits, Op::TypeStruct)
SPVET_ON(check_parameter_limit, Op::TypeFunction)
SPVET_ON(check_switch_limit, Op::Switch)
SPVET_ON_MODULE(check_variable_limits)
