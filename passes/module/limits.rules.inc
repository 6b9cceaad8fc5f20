SPVET_RULE(too_many_parameters, "too-many-parameters", .fault = Fault::id,
           .spec = "SPIR-V 2.17, Universal Limits",
           .message = "the function type has {0} parameters; the limit is {1}",
           .help = "Group parameters in a struct, or raise the limit with --max-function-args.")
SPVET_RULE(
    untyped_variable_limit, "untyped-variable-limit", .group = Group::strict,
    .fault = Fault::binary, .spec = "SPIR-V 2.17, Universal Limits",
    .message = "with the untyped ones, the {0} is {1}; the limit is {2}",
    .help =
        "Use fewer variables. If the consumer takes more, raise the limit with its --max-… flag.")

SPVET_ON(check_struct_limits, Op::TypeStruct)
SPVET_ON(check_parameter_limit, Op::TypeFunction)
SPVET_ON(check_switch_limit, Op::Switch)
SPVET_ON_MODULE(check_variable_limits, kAlways)
