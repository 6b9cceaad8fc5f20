SPVET_RULE(entry_point_missing, "entry-point-missing", .fault = Fault::binary,
           .spec = "SPIR-V 2.16.1, Entry Point",
           .message = "the module has no {0}, which it needs {1}",
           .help = "Declare an entry point. A library without one declares the Linkage capability.")
SPVET_RULE(recursion, "recursion", .fault = Fault::binary,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "the entry point {0} reaches a function that calls itself, directly or not",
           .help = "Replace the recursion with a loop.")
SPVET_RULE(kernel_recursion, "kernel-recursion", .group = Group::strict, .fault = Fault::binary,
           .spec = "OpenCL SPIR-V Environment, Validation Rules",
           .message = "the kernel {0} reaches a function that calls itself, directly or not",
           .help = "Replace the recursion with a loop.")

SPVET_ON_MODULE(check_has_entry_point, kAlways)
SPVET_ON_MODULE(check_recursion, Op::FunctionCall, any_of(Api::vulkan, Api::opencl))

SPVET_VUID(StandaloneSpirv, None, 04634, rule::recursion)
