SPVET_RULE(fast_math_decoration, "fast-math-decoration", .spec = "SPV_KHR_float_controls2",
           .message = "{0} has {1}, and is reached from an entry point with FPFastMathDefault",
           .help = "Use an FPFastMathMode decoration that names each permitted freedom instead.")
SPVET_RULE(
    fast_math_group_decoration, "fast-math-group-decoration", .group = Group::strict,
    .spec = "SPV_KHR_float_controls2",
    .message =
        "{0} gets {1} from a group, and is reached from an entry point with FPFastMathDefault",
    .help = "Use an FPFastMathMode decoration that names each permitted freedom instead.")

SPVET_ON_MODULE(check_decorations_under_fast_math_default, Capability::FloatControls2,
                any_of(Decoration::NoContraction, Decoration::FPFastMathMode))
