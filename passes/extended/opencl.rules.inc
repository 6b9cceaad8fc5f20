SPVET_RULE(extended_needs_physical_addressing, "extended-needs-physical-addressing",
           .spec = "OpenCL.std 2, Binary Form",
           .message = "{op} takes a size_t, which the {0} addressing model does not define",
           .help = "Choose Physical32 or Physical64 in OpMemoryModel.")
