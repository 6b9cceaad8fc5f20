SPVET_RULE(undeclared_join, "undeclared-join", .fault = Fault::cfg,
           .spec = "SPV_KHR_maximal_reconvergence",
           .message =
               "block {0} has several predecessors; under MaximallyReconvergesKHR it must then be "
               "a loop header, merge block, continue target or case",
           .help = "Let paths join only where a merge instruction or OpSwitch says so.")
SPVET_RULE(
    repack_under_reconvergence, "repack-under-reconvergence",
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "{op} may regroup invocations, but its entry point is MaximallyReconvergesKHR",
    .help = "Drop the execution mode from shaders that trace rays or call other shaders.")

SPVET_ON_MODULE(check_maximal_reconvergence, Extension::SPV_KHR_maximal_reconvergence)

SPVET_VUID(StandaloneSpirv, MaximallyReconvergesKHR, 09565, rule::repack_under_reconvergence)
