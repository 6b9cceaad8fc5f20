SPVET_RULE(
    variable_pointer_target, "variable-pointer-target", .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message = "{0} is or becomes a variable pointer, so it cannot point to {1}",
    .help = "Choose an index at run time, and build one access chain from the variable with it.")
SPVET_RULE(variable_pointer_length, "variable-pointer-length",
           .spec = "SPIR-V 2.16.1, Logical Pointers",
           .message = "{op} measures through {0}, a variable pointer, so the buffer is not known",
           .help = "Measure each buffer through its variable, and choose between the lengths.")
SPVET_RULE(variable_pointer_buffers, "variable-pointer-buffers",
           .spec = "SPIR-V 2.16.1, Logical Pointers",
           .message = "{op} chooses between pointers into different buffers, {0} and {1}",
           .help =
               "Declare VariablePointers. VariablePointersStorageBuffer allows choices within one "
               "buffer only.")

SPVET_ON_MODULE(check_variable_pointers, Capability::VariablePointersStorageBuffer)
