SPVET_RULE(
    cooperative_matrix_use, "cooperative-matrix-use",
    .spec = "SPV_KHR_cooperative_matrix and its successors, under the instruction",
    .message = "{0} of {op} has type {1}; expected one whose Use is {2}",
    .help = "Declare the matrix type with that Use, given by a constant that is not specialized.")
SPVET_RULE(cooperative_callback, "cooperative-callback", .fault = Fault::id,
           .spec = "SPV_NV_cooperative_matrix2, under the instruction",
           .message = "{op} calls {0}, in which the {1}{2} is {3}; expected {4}",
           .help =
               "A reduction's function takes two elements. A per-element function takes a row, a "
               "column, the element and the further operands. Both return an element.")

SPVET_SIGNATURE((Op::CooperativeMatrixLengthKHR, Op::CooperativeMatrixLengthNV), kUnsigned32Scalar)
SPVET_SIGNATURE((Op::CooperativeMatrixGetCoordinateEXT), kInt.vector(2).bits(32),
                type_class(Op::TypeCooperativeMatrixKHR), kInt32Scalar)
SPVET_ON(check_cooperative_length, Op::CooperativeMatrixLengthKHR, Op::CooperativeMatrixLengthNV)
SPVET_ON(check_cooperative_multiply, Op::CooperativeMatrixMulAddKHR, Op::CooperativeMatrixMulAddNV)
SPVET_ON(check_cooperative_reduce, Op::CooperativeMatrixReduceEXT)
SPVET_ON(check_cooperative_per_element, Op::CooperativeMatrixPerElementOpEXT)
SPVET_ON(check_cooperative_use_conversion, Op::CooperativeMatrixConvertUseEXT,
         Op::CooperativeMatrixTransposeNV)
