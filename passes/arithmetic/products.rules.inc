SPVET_RULE(
    product_size, "product-size", .spec = "SPIR-V 3.3.13, Arithmetic Instructions",
    .message = "{op} cannot multiply {0}x{1} by {2}x{3} to give {4}x{5} (rows by columns)",
    .help =
        "MxK times KxN gives MxN. A matrix type counts columns, and its column type counts rows.")

SPVET_ON(check_dot, Op::Dot)
SPVET_ON(check_vector_times_scalar, Op::VectorTimesScalar)
SPVET_ON(check_matrix_times_scalar, Op::MatrixTimesScalar)
SPVET_ON(check_vector_times_matrix, Op::VectorTimesMatrix)
SPVET_ON(check_matrix_times_vector, Op::MatrixTimesVector)
SPVET_ON(check_matrix_times_matrix, Op::MatrixTimesMatrix)
SPVET_ON(check_outer_product, Op::OuterProduct)
