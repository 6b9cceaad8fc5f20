SPVET_RULE(tensor_constant_length, "tensor-constant-length", .fault = Fault::id,
           .spec = "SPV_ARM_tensors",
           .message = "{op} is given {0} constituents, but the outermost dimension of {1} is {2}",
           .help = "Give one constituent for each index of the outermost dimension.")
