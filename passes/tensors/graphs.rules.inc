SPVET_RULE(
    graph_index, "graph-index", .spec = "SPV_ARM_graph, under the instruction",
    .message = "{op} names {0} {1}, but {2} has only {3}",
    .help =
        "Inputs, outputs and elements each count from 0. Check the index against the graph's type.")
SPVET_RULE(graph_duplicate, "graph-duplicate", .spec = "SPV_ARM_graph, Validation Rules",
           .message = "{op} repeats the {0} {1} of {2}",
           .help =
               "Give each graph constant and entry point its own id or name. Within a graph, name "
               "each input, output or element once.")

SPVET_SIGNATURE((Op::GraphConstantARM), type_class(Op::TypeTensorARM))
SPVET_SIGNATURE((Op::GraphARM), type_class(Op::TypeGraphARM))
SPVET_ON(check_graph_type, Op::TypeGraphARM)
SPVET_ON(check_graph_constant, Op::GraphConstantARM)
SPVET_ON(check_graph_entry_point, Op::GraphEntryPointARM)
SPVET_ON_MODULE(check_graphs, Section::graphs)

SPVET_VUID(StandaloneSpirv, OpGraphInputARM, 09931, rule::operand_kind)
SPVET_VUID(StandaloneSpirv, OpGraphSetOutputARM, 09932, rule::operand_kind)
