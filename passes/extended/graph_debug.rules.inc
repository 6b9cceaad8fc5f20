SPVET_RULE(debug_outside_graph, "debug-outside-graph",
           .spec = "NonSemantic.Graph.DebugInfo 3, DebugOperation",
           .message = "{op} lists {0}, which is not defined in the graph {1}",
           .help = "List only results from the graph that the DebugGraph operand describes.")
