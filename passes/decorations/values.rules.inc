SPVET_RULE(fast_math_flags, "fast-math-flags", .spec = "SPV_KHR_float_controls2",
           .message = "the FPFastMathMode of {0} has AllowTransform, but lacks {1}",
           .help = "AllowTransform builds on AllowContract and AllowReassoc: set all three.")
SPVET_RULE(rounding_mode_not_allowed, "rounding-mode-not-allowed", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} rounds with {1}; Vulkan has only RTE and RTZ",
           .help = "Round to nearest even or toward zero.")
SPVET_RULE(rounded_value_use, "rounded-value-use", .fault = Fault::id,
           .spec = "SPIR-V 2.16.2, Decorations",
           .message = "{0} has FPRoundingMode, but {1}, an {2}, {3}",
           .help =
               "In a shader, the decoration is for conversions on their way into 16-bit storage. "
               "For other rounding, use the RoundingModeRTE or RoundingModeRTZ execution mode.")

SPVET_ON_MODULE(check_rounded_value_uses, Decoration::FPRoundingMode, Capability::Shader)

SPVET_VUID(StandaloneSpirv, FPRoundingMode, 04675, rule::rounding_mode_not_allowed)
