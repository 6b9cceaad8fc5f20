SPVET_RULE(undeclared_join, "undeclared-join", .fault = Fault::cfg,
           .spec = "SPV_KHR_maximal_reconvergence",
           .message =
               "block {0} has several predecessors; under MaximallyReconvergesKHR it must then be "
               "a loop header, merge block, continue target or case",
           .help = "Let paths join only where a merge instruction or OpSwitch says so.")

SPVET_ON_MODULE(check_maximal_reconvergence)
