SPVET_RULE(extended_operand_kind, "extended-operand-kind",
           .spec = "The extended instruction set, under the instruction",
           .message = "{0} of {op} is {1}, the result of {2}; expected {3}",
           .help = "Check the order of the operands, and that each names the right instruction.")
SPVET_RULE(forward_refs_semantic, "forward-refs-semantic",
           .spec = "SPV_KHR_relaxed_extended_instruction, OpExtInstWithForwardRefsKHR",
           .message = "OpExtInstWithForwardRefsKHR runs {op} from {0}, a set that has semantics",
           .help = "Use OpExtInst. Only sets named NonSemantic.… may take the other form.")
SPVET_RULE(forward_refs_unneeded, "forward-refs-unneeded", .fault = Fault::id,
           .spec = "SPV_KHR_relaxed_extended_instruction, OpExtInstWithForwardRefsKHR",
           .message = "every operand of this OpExtInstWithForwardRefsKHR is already defined",
           .help = "Use OpExtInst unless an operand is defined later in the module.")

SPVET_ON(check_extended_instruction, Op::ExtInst)
SPVET_ON(check_extended_with_forward_refs, Op::ExtInstWithForwardRefsKHR)
