SPVET_RULE(
    dimension_mismatch, "dimension-mismatch",
    .spec = "SPV_KHR_cooperative_matrix and SPV_EXT_long_vector",
    .message =
        "{op} needs the {0} of {1}, which is {2}, to equal the {3} of its result, which is {4}",
    .help = "The instruction works element by element, so declare both types with the same layout.")
SPVET_RULE(transposed_conversion_use, "transposed-conversion-use",
           .spec = "SPV_EXT_cooperative_matrix_maintenance1",
           .message =
               "{op} transposes from {0} to {1}; only an accumulator can be transposed, into an A "
               "or B matrix",
           .help = "Change the uses of the two types, or remove CooperativeMatrixTransposeEXT.")
