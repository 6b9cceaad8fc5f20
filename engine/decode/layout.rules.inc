SPVET_RULE(section_order, "section-order", .group = Group::essential, .fault = Fault::layout,
           .spec = "SPIR-V 2.4, Logical Layout",
           .message = "{op} belongs with the {0}, but stands among the {1}",
           .help =
               "Order a module as capabilities, extensions, imports, memory model, entry points, "
               "execution modes, sources, names, annotations, types with constants and global "
               "variables, functions, graphs.")
SPVET_RULE(memory_model_missing, "memory-model-missing", .group = Group::essential,
           .fault = Fault::layout, .spec = "SPIR-V 2.4, Logical Layout",
           .message = "expected OpMemoryModel before {0}",
           .help = "Put one OpMemoryModel after the capabilities, extensions and imports.")
SPVET_RULE(declared_twice, "declared-twice", .fault = Fault::layout,
           .spec = "SPIR-V 2.4, Logical Layout",
           .message = "a module has one {op}, and this is a second", .help = "Remove one of them.")
SPVET_RULE(misplaced_instruction, "misplaced-instruction", .group = Group::essential,
           .fault = Fault::layout, .spec = "SPIR-V 2.4, Logical Layout",
           .message = "{op} stands {0}; it must stand {1}",
           .help =
               "A function is OpFunction, its parameters, its blocks and OpFunctionEnd. A block "
               "runs from an OpLabel to a terminator.")
SPVET_RULE(
    unterminated, "unterminated", .group = Group::essential, .fault = Fault::layout,
    .spec = "SPIR-V 2.4, Logical Layout", .message = "{0} {1} has no {2}",
    .help =
        "End each block with a branch or another terminator, each function with OpFunctionEnd, and "
        "each graph with OpGraphEndARM. A file that ends early was truncated.")
SPVET_RULE(
    declaration_after_definition, "declaration-after-definition", .fault = Fault::layout,
    .spec = "SPIR-V 2.4, Logical Layout",
    .message = "function {0} has no body, so it must come before {1}, where the definitions start",
    .help = "Move every function declaration before the first function with a body.")
SPVET_RULE(group_expansion_limit, "group-expansion-limit", .group = Group::essential,
           .spec = "spvet's own limit, which keeps memory in proportion to the module",
           .message =
               "decoration groups apply {0} decorations; the limit for a module of this "
               "size is {1}",
           .help = "Give each group only the decorations that its targets need.")
