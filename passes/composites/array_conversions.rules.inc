SPVET_RULE(array_bitcast_size, "array-bitcast-size",
           .spec = "SPV_QCOM_cooperative_matrix_conversion",
           .message = "{op} turns {0}, of {1} bits, into {2}, of {3} bits",
           .help = "Choose the result's length so that both arrays hold the same number of bits.")
SPVET_RULE(matrix_not_sliceable, "matrix-not-sliceable",
           .spec = "SPV_QCOM_cooperative_matrix_conversion",
           .message = "{op} cannot spread {0} over invocations; it needs a matrix with {1}",
           .help = "Change the matrix type, or move the matrix through memory instead.")
SPVET_RULE(matrix_slice_array, "matrix-slice-array",
           .spec = "SPV_QCOM_cooperative_matrix_conversion",
           .message = "in {op}, {0} does not hold exactly one {1} of {2}",
           .help =
               "Use an array of the matrix's components, or of unsigned 32-bit words with the same "
               "bits in all.")

SPVET_ON(check_array_bitcast, Op::BitCastArrayQCOM)
SPVET_ON(check_extract_sub_array, Op::ExtractSubArrayQCOM)
SPVET_ON(check_matrix_from_arrays, Op::CompositeConstructCoopMatQCOM)
SPVET_ON(check_matrix_to_arrays, Op::CompositeExtractCoopMatQCOM)
