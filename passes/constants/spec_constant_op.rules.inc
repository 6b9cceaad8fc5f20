SPVET_RULE(
    spec_operation_unknown, "spec-operation-unknown", .fault = Fault::binary,
    .spec = "SPIR-V 3.3.7, OpSpecConstantOp",
    .message = "{0} cannot be evaluated during specialization",
    .help =
        "Compute the value inside a function, or pass it in as another specialization constant.")
SPVET_RULE(spec_operation_not_enabled, "spec-operation-not-enabled", .fault = Fault::id,
           .spec = "SPIR-V 3.3.7, OpSpecConstantOp",
           .message = "{0} can be evaluated during specialization only with {1}",
           .help = "Compute the value inside a function instead.")
SPVET_RULE(spec_operand_not_constant, "spec-operand-not-constant", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.3.7, OpSpecConstantOp",
           .message = "{op} uses {0}, an {1}, which is not known during specialization",
           .help = "Compute the value inside a function instead.")

SPVET_ON(check_spec_constant_op, Op::SpecConstantOp)
