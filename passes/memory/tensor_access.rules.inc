SPVET_RULE(decode_function, "decode-function", .fault = Fault::id,
           .spec = "SPV_NV_cooperative_matrix2, OpCooperativeMatrixLoadTensorNV",
           .message = "the {0} {1} {2}",
           .help =
               "A decode function serves loads. It maps a block's address, the block's coordinates "
               "and those within it to matrix components.")

SPVET_ON(check_matrix_tensor_access, Op::CooperativeMatrixLoadTensorNV,
         Op::CooperativeMatrixStoreTensorNV)
