SPVET_RULE(id_undefined, "id-undefined", .group = Group::essential, .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, SSA", .message = "{op} uses {0}, which nothing defines",
           .help =
               "Define the id. A pass that removes a definition must remove its uses, names and "
               "decorations too.")
SPVET_RULE(
    forward_reference, "forward-reference", .group = Group::essential, .fault = Fault::id,
    .spec = "SPIR-V 2.4, Logical Layout", .message = "{op} uses {0} before its definition, {1}",
    .help = "Move the definition up. A type that refers to itself needs OpTypeForwardPointer.")
SPVET_RULE(id_kind, "id-kind", .group = Group::essential, .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Universal Validation Rules",
           .message = "{0} of {op} is {1}, an {2}; expected {3}",
           .help = "Types, labels and values cannot stand in for each other.")
SPVET_RULE(
    non_semantic_use, "non-semantic-use", .fault = Fault::id, .spec = "SPV_KHR_non_semantic_info",
    .message = "{op} uses {0}, the result of a non-semantic instruction",
    .help = "Only other non-semantic instructions may use it, so that all of them can be stripped.")
SPVET_RULE(function_id_use, "function-id-use", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Functions", .message = "{op} uses the function {0} as a value",
           .help = "Call the function with OpFunctionCall, and use the call's result.")
SPVET_RULE(use_not_dominated, "use-not-dominated", .fault = Fault::id, .spec = "SPIR-V 2.16.1, SSA",
           .message = "{0} is defined in block {1}, which does not dominate its use in block {2}",
           .help =
               "Define it in a block that every path to the use goes through, or merge the paths' "
               "values with OpPhi.")
SPVET_RULE(use_in_other_function, "use-in-other-function", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, SSA",
           .message = "{0} belongs to function {1}, but is used in function {2}",
           .help = "Pass it as an argument.")
SPVET_RULE(
    dead_use_in_other_function, "dead-use-in-other-function", .group = Group::strict,
    .fault = Fault::id, .spec = "SPIR-V 2.16.1, SSA",
    .message = "{0} belongs to function {1}, but an unreachable block of function {2} uses it",
    .help = "Remove the dead block, or use OpUndef there.")

SPVET_ON_USE(check_function_id_use)
SPVET_ON(check_condition_is_no_function, Op::ConditionalCapabilityINTEL,
         Op::ConditionalExtensionINTEL)
