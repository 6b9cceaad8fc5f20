SPVET_RULE(case_exit, "case-exit", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "the case {0} branches to {1}, which it shares with another case",
           .help =
               "A case may leave only for another case's first block, the merge block, or a break "
               "or continue of the innermost loop.")
SPVET_RULE(case_fall_through, "case-fall-through", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "the case {0} {1} both {2} and {3}",
           .help = "A case falls through to at most one other, and from at most one other.")
SPVET_RULE(case_order, "case-order", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "the case {0} falls through to {1}, but is not listed just before it",
           .help = "Order the OpSwitch targets as they fall through.")
SPVET_RULE(case_scattered, "case-scattered", .group = Group::strict, .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "the literals of the case {0} are not listed together",
           .help = "Group the OpSwitch targets by label.")
