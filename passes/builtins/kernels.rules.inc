SPVET_RULE(kernel_builtin, "kernel-builtin", .group = Group::strict,
           .spec = "OpenCL SPIR-V Environment, Built-in Variables",
           .message = "the {0} of the built-in {1} in {2} is {3}; expected {4}",
           .help =
               "Kernel built-ins are inputs. Sizes and ids are as wide as a pointer, and subgroup "
               "values have 32 bits.")
