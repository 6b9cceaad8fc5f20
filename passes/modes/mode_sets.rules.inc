SPVET_RULE(mode_repeated, "mode-repeated", .fault = Fault::id, .spec = "SPIR-V 3.2, Execution Mode",
           .message = "{0} was already given to {1} at {2}",
           .help = "Remove one. Only floating-point modes repeat, once for each width or type.")
SPVET_RULE(mode_conflict, "mode-conflict", .spec = "SPIR-V 2.16.2, Entry point and execution model",
           .message = "{0} has both {1} and {2}, which exclude each other",
           .help = "Keep only one of the two modes.")
SPVET_RULE(mode_missing, "mode-missing", .spec = "SPIR-V 2.16.2, Entry point and execution model",
           .message = "the {0} entry point {1} needs {2}",
           .help = "Add an OpExecutionMode for the entry point's function.")
SPVET_RULE(
    mode_ambiguous, "mode-ambiguous", .group = Group::strict, .spec = "SPIR-V 2.16.1, Entry Point",
    .message = "{0} competes with {1} at {2}",
    .help = "Keep one workgroup size, and for each width one denormal mode and one rounding mode.")
SPVET_RULE(tile_shading_stage, "tile-shading-stage", .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "the {0} entry point {1} has {2}, which is only for {3}",
           .help = "Compile the stages that use tile shading into a module of their own.")
SPVET_RULE(
    own_workgroup_size_missing, "own-workgroup-size-missing", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "the {0} entry point {1} needs {2}; another entry point's LocalSizeId does not count",
    .help = "Give each entry point its own size.")

SPVET_VUID(StandaloneSpirv, None, 10685, rule::own_workgroup_size_missing, rule::mode_missing)
SPVET_VUID(StandaloneSpirv, TileShadingQCOM, 10686, rule::tile_shading_stage)
SPVET_VUID(StandaloneSpirv, Execution, 10687, rule::tile_shading_stage)
SPVET_VUID(StandaloneSpirv, Execution, 10688, rule::tile_shading_stage)
SPVET_VUID(StandaloneSpirv, TileShadingRateQCOM, 10692, rule::mode_conflict)
