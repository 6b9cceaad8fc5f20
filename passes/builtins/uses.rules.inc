SPVET_RULE(builtin_direction, "builtin-direction", .spec = "Vulkan, Built-In Variables",
           .message =
               "the built-in {0} in {1} is used as an {2} of a {3} entry point, which has it only "
               "as an {4}",
           .help = "Change the storage class. If stages share the variable, give each its own.")
SPVET_RULE(builtin_mode_missing, "builtin-mode-missing", .spec = "Vulkan, Built-In Variables",
           .message = "the built-in {0} in {1} is used from an entry point without {2}",
           .help = "Add the execution mode to every entry point that uses the built-in.")

SPVET_VUID(FragDepth, FragDepth, 04216, rule::builtin_mode_missing)
SPVET_VUID(Layer, Layer, 04273, rule::capability_missing)
SPVET_VUID(PrimitiveId, Fragment, 04333, rule::capability_missing)
SPVET_VUID(ViewportIndex, ViewportIndex, 04405, rule::capability_missing)
