SPVET_ON(check_function_type, Op::TypeFunction)
// The common opcodes whose own rules leave their type open. The rare ones all get this check.
SPVET_ON(check_result_is_no_function, Op::Undef, Op::SpecConstantOp)
SPVET_ON_RARE(check_names_no_function_type)
