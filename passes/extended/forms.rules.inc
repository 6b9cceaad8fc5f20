SPVET_RULE(extended_pointer_storage, "extended-pointer-storage",
           .spec = "The extended instruction set, under the instruction",
           .message = "{0} of {op} points into {1} storage; expected {2}",
           .help = "Pass a pointer into an allowed storage class, copying the data if need be.")
