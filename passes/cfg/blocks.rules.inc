SPVET_RULE(entry_block_targeted, "entry-block-targeted", .fault = Fault::cfg,
           .spec = "SPIR-V 2.16.1, Control Flow",
           .message = "block {0} branches to {1}, the entry block of its function",
           .help = "Start the function with a new block that branches to the old one.")
SPVET_RULE(block_before_dominator, "block-before-dominator", .fault = Fault::cfg,
           .spec = "SPIR-V 2.16.1, Control Flow",
           .message = "block {0} comes before {1}, which dominates it",
           .help = "Order the blocks in reverse postorder.")
SPVET_RULE(merge_block_shared, "merge-block-shared", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.1, Rules for Structured Control-flow Declarations",
           .message = "{0} is already the merge block of {1}",
           .help = "Give each header its own merge block; one may branch straight to the other.")
SPVET_RULE(
    nesting_too_deep, "nesting-too-deep", .fault = Fault::cfg,
    .spec = "SPIR-V 2.17, Universal Limits",
    .message = "block {0} is nested in {1} constructs; the limit is {2}",
    .help = "Flatten the control flow, or raise the limit with --max-control-flow-nesting-depth.")

SPVET_ON_FUNCTION(check_control_flow, kAlways)
