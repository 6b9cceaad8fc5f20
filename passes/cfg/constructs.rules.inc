SPVET_RULE(unstructured_exit, "unstructured-exit", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "block {0} leaves the {1} construct of {2} for {3}; expected {4}",
           .help =
               "Leave one construct at a time: set a flag, branch to the merge block, and test the "
               "flag there.")
SPVET_RULE(unstructured_entry, "unstructured-entry", .fault = Fault::cfg,
           .spec = "SPIR-V 2.11.3, Rules for Structured Control-flow Constructs",
           .message = "block {0} branches to {1}, inside the {2} construct of {3}, from outside it",
           .help =
               "A construct is entered only at its header. Duplicate the shared blocks, or "
               "restructure the code.")
