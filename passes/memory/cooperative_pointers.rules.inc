SPVET_RULE(cooperative_pointer_not_in_array, "cooperative-pointer-not-in-array",
           .group = Group::strict,
           .spec = "SPV_KHR_cooperative_matrix and SPV_NV_cooperative_matrix, loads and stores",
           .message = "the pointer {0} of {op} is not to an element of an array",
           .help = "Keep the matrix's data in an array, and pass a pointer to its first element.")

SPVET_ON(check_cooperative_pointer, Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR,
         Op::CooperativeMatrixLoadNV, Op::CooperativeMatrixStoreNV,
         Op::CooperativeMatrixLoadTensorNV, Op::CooperativeMatrixStoreTensorNV)
