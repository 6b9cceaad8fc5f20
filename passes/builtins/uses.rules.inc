SPVET_RULE(builtin_direction, "builtin-direction", .spec = "Vulkan, Built-In Variables",
           .message =
               "the built-in {0} in {1} is used as an {2} of a {3} entry point, which has it only "
               "as an {4}",
           .help = "Change the storage class. If stages share the variable, give each its own.")
SPVET_RULE(builtin_mode_missing, "builtin-mode-missing", .spec = "Vulkan, Built-In Variables",
           .message = "the built-in {0} in {1} is used from an entry point without {2}",
           .help = "Add the execution mode to every entry point that uses the built-in.")
SPVET_VUID(builtin_mode_missing, "FragDepth-FragDepth-04216")
SPVET_VUID(capability_missing, "Layer-Layer-04273")
SPVET_VUID(capability_missing, "PrimitiveId-Fragment-04333")
SPVET_VUID(capability_missing, "ViewportIndex-ViewportIndex-04405")
