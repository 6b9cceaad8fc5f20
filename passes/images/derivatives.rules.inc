SPVET_RULE(derivative_group_missing, "derivative-group-missing", .fault = Fault::id,
           .spec = "SPV_KHR_compute_shader_derivatives",
           .message =
               "{op} takes derivatives, but a compute, mesh or task entry point that "
               "reaches it does not group its invocations",
           .help =
               "Give it the mode DerivativeGroupQuadsKHR or DerivativeGroupLinearKHR, or "
               "sample with an explicit level of detail.")
SPVET_RULE(derivative_without_capability, "derivative-without-capability", .group = Group::strict,
           .fault = Fault::capability, .spec = "SPV_KHR_compute_shader_derivatives",
           .message = "{op} is used from a {0} entry point, in a module without derivative groups",
           .help =
               "Declare ComputeDerivativeGroupQuadsKHR or ComputeDerivativeGroupLinearKHR, and set "
               "the matching execution mode.")

SPVET_ON(check_derivative, Op::DPdx, Op::DPdy, Op::Fwidth, Op::DPdxFine, Op::DPdyFine,
         Op::FwidthFine, Op::DPdxCoarse, Op::DPdyCoarse, Op::FwidthCoarse)
