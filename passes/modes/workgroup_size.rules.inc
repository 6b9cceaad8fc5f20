SPVET_RULE(derivative_group_size, "derivative-group-size",
           .spec = "SPV_KHR_compute_shader_derivatives",
           .message = "the workgroup size is {0} by {1} by {2}; {3} needs {4}",
           .help = "Round the size up so that the invocations fall into whole groups of four.")

SPVET_VUID(StandaloneSpirv, DerivativeGroupQuadsKHR, 10151, rule::derivative_group_size)
SPVET_VUID(StandaloneSpirv, DerivativeGroupLinearKHR, 10152, rule::derivative_group_size)
