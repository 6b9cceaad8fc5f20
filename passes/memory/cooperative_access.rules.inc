SPVET_RULE(interleaved_matrix_size, "interleaved-matrix-size", .fault = Fault::id,
           .spec = "SPV_ARM_cooperative_matrix_layouts",
           .message = "the matrix has {0} {1}; {2} with stride {3} needs a multiple of {4}",
           .help = "Size the matrix in whole groups of 64-byte blocks, or lower the stride.")

SPVET_ON(check_khr_matrix_access, Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR)
SPVET_ON(check_nv_matrix_access, Op::CooperativeMatrixLoadNV, Op::CooperativeMatrixStoreNV)
SPVET_ON(check_cooperative_vector_access, Op::CooperativeVectorLoadNV, Op::CooperativeVectorStoreNV)

SPVET_VUID(StandaloneSpirv, Pointer, 08973, rule::pointer_storage_class)
