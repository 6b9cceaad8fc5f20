SPVET_RULE(interlock_mode_missing, "interlock-mode-missing", .fault = Fault::id,
           .spec = "SPV_EXT_fragment_shader_interlock",
           .message = "an entry point that reaches this {op} does not say what it locks",
           .help = "Give it an interlock execution mode, such as PixelInterlockOrderedEXT.")

SPVET_ON(check_invocation_interlock, Op::BeginInvocationInterlockEXT, Op::EndInvocationInterlockEXT)
SPVET_ON(check_helper_invocation, Op::DemoteToHelperInvocation, Op::IsHelperInvocationEXT)
SPVET_SIGNATURE((Op::IsHelperInvocationEXT), kBool.scalar())
