SPVET_RULE(back_edge_to_non_loop, "back-edge-to-non-loop", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.1, Rules for Structured Control-flow Declarations",
           .message = "block {0} branches back to {1}, which is no loop header",
           .help = "Declare the loop with OpLoopMerge in the block that the cycle starts at.")
SPVET_RULE(back_edge_count, "back-edge-count", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.1, Rules for Structured Control-flow Declarations",
           .message = "{0} blocks branch back to the loop header {1}; expected exactly one",
           .help =
               "Send every iteration through the continue target, and branch back from one block "
               "after it.")
SPVET_RULE(header_dominance, "header-dominance", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.1, Rules for Structured Control-flow Declarations",
           .message = "the {0} {1} does not strictly dominate its {2} {3}",
           .help =
               "Every path to that block must go through the header. Split the block if other code "
               "also branches to it.")
SPVET_RULE(
    merge_outside_construct, "merge-outside-construct", .fault = Fault::cfg,
    .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
    .message = "the header {0} lies in the construct of {1}, but its merge block {2} does not",
    .help = "Give the inner header a merge block of its own, which then branches on.")
SPVET_RULE(continue_not_post_dominated, "continue-not-post-dominated", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.1, Rules for Structured Control-flow Declarations",
           .message = "a path from the continue target {0} misses the back-edge block {1}",
           .help = "A continue construct cannot return, kill or break before its last block.")
SPVET_RULE(
    selection_without_merge, "selection-without-merge", .fault = Fault::cfg,
    .spec = "SPIR-V 2.16.2, Validation Rules for Shader Capabilities",
    .message = "{op} starts a selection, but no OpSelectionMerge precedes it",
    .help =
        "Declare the block where the paths join. Only a conditional break or continue needs none.")
SPVET_RULE(undeclared_selection, "undeclared-selection", .group = Group::strict,
           .fault = Fault::cfg, .spec = "SPIR-V 2.16.2, Validation Rules for Shader Capabilities",
           .message =
               "neither {0} nor {1} is a merge block or continue target, so this branch needs an "
               "OpSelectionMerge",
           .help =
               "Declare the block where the paths join. A conditional fall-through to another case "
               "needs one too.")
