SPVET_RULE(phi_position, "phi-position", .spec = "SPIR-V 3.3.17, OpPhi",
           .message = "OpPhi {0}; it must come first in a block that has predecessors",
           .help = "Move it up to the block's other OpPhi instructions.")
SPVET_RULE(variable_position, "variable-position", .spec = "SPIR-V 2.4, Logical Layout",
           .message = "{op} {0}; a function's variables must come first in its first block",
           .help = "Move it up to the function's other variables.")
SPVET_RULE(merge_position, "merge-position",
           .spec = "SPIR-V 3.3.17, OpLoopMerge and OpSelectionMerge",
           .message = "{op} is followed by {0}; expected {1}",
           .help = "A merge instruction is the last thing before its block's branch.")
SPVET_RULE(source_continued_position, "source-continued-position", .fault = Fault::layout,
           .spec = "SPIR-V 3.3.2, OpSourceContinued",
           .message = "OpSourceContinued follows {0}; expected OpSource or OpSourceContinued",
           .help = "Keep the pieces of a source text together.")

SPVET_ON(check_phi_position, Op::Phi)
SPVET_ON(check_variable_position, Op::Variable, Op::UntypedVariableKHR)
SPVET_ON(check_merge_position, Op::SelectionMerge, Op::LoopMerge)
SPVET_ON(check_source_continued_position, Op::SourceContinued)
