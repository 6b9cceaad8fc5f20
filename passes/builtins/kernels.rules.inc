SPVET_RULE(kernel_builtin, "kernel-builtin", .group = Group::strict,
           .spec = "OpenCL SPIR-V Environment, Built-in Variables",
           .message = "the {0} of the built-in {1} in {2} is {3}; expected {4}",
           .help =
               "Kernel built-ins are inputs. Sizes and ids are as wide as a pointer, and subgroup "
               "values have 32 bits.")
SPVET_RULE(kernel_builtin_constant, "kernel-builtin-constant", .group = Group::pedantic,
           .spec = "OpenCL SPIR-V Environment, Built-in Variables",
           .message = "the built-in {0} in {1} is in UniformConstant storage; expected Input",
           .help = "Some translators from LLVM write this. Declare the variable in Input storage.")
