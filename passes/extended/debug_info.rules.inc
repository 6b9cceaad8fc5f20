SPVET_RULE(debug_definition_misplaced, "debug-definition-misplaced",
           .spec = "NonSemantic.Shader.DebugInfo, DebugFunctionDefinition",
           .message = "this {op} for {0} is not in the first block of that function",
           .help = "Move it to the entry block of the function that its Definition operand names.")
SPVET_RULE(debug_definition_repeated, "debug-definition-repeated", .group = Group::strict,
           .spec = "NonSemantic.Shader.DebugInfo, DebugFunctionDefinition",
           .message = "the function {0} already has a {op}, at {1}",
           .help = "Keep one. Inlined functions are described with DebugInlinedAt instead.")
SPVET_RULE(debug_operand_nonconforming, "debug-operand-nonconforming", .group = Group::strict,
           .spec = "The debug information set, under the instruction",
           .message = "{0} of {op} is {1}, the result of {2}; a debugger expects {3}",
           .help = "Check the order of the operands, and that each names the right instruction.")
