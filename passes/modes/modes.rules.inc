SPVET_RULE(mode_without_entry_point, "mode-without-entry-point", .fault = Fault::id,
           .spec = "SPIR-V 3.3, OpExecutionMode",
           .message = "{0} is given to {1}, which no OpEntryPoint names",
           .help = "Give the mode to the function of an entry point, or remove it.")
SPVET_RULE(mode_form, "mode-form", .spec = "SPIR-V 3.3, OpExecutionModeId",
           .message = "{0} is declared with {op}; expected {1}",
           .help = "OpExecutionModeId is for exactly those modes whose operands are ids.")
SPVET_RULE(mode_stage, "mode-stage", .spec = "SPIR-V 3.2, Execution Mode",
           .message = "{0} is given to a {1} entry point; it applies only to {2}",
           .help =
               "Remove the mode. Modes belong to a function, so stages that differ in them need a "
               "function each.")
SPVET_RULE(mode_not_allowed, "mode-not-allowed", .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} is not available in this environment; {1}",
           .help = "Compile the shader for the environment that will run it.")
SPVET_RULE(fast_math_default, "fast-math-default", .fault = Fault::id,
           .spec = "SPV_KHR_float_controls2",
           .message = "the flags of FPFastMathDefault are {0}, {1}",
           .help = "Name each freedom with its own FP Fast Math Mode flag.")
SPVET_RULE(id_mode_form, "id-mode-form", .group = Group::strict, .fault = Fault::id,
           .spec = "SPIR-V 3.3, OpExecutionModeId",
           .message = "{0} takes an id, but is declared with {op}; the specification asks for {1}",
           .help = "Declare it with OpExecutionModeId.")
SPVET_RULE(mode_operand_not_constant, "mode-operand-not-constant", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.3, OpExecutionModeId",
           .message = "the operand {1} of {0} is no constant",
           .help = "Use a constant or a specialization constant.")

SPVET_ON(check_execution_mode, Op::ExecutionMode, Op::ExecutionModeId)

SPVET_VUID(StandaloneSpirv, OriginLowerLeft, 04653, rule::mode_not_allowed)
SPVET_VUID(StandaloneSpirv, PixelCenterInteger, 04654, rule::mode_not_allowed)
SPVET_VUID(StandaloneSpirv, MeshEXT, 07330, rule::operand_value)
SPVET_VUID(StandaloneSpirv, MeshEXT, 07331, rule::operand_value)
