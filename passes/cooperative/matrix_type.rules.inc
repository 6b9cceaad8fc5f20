SPVET_RULE(
    cooperative_workgroup_size, "cooperative-workgroup-size", .fault = Fault::id,
    .spec = "SPV_NV_cooperative_matrix2, Validation Rules",
    .message = "a matrix with Workgroup scope needs the workgroup's size, but {0} {1} {2}",
    .help = "Give every entry point a local size, and define its constants before the matrix type.")
SPVET_RULE(cooperative_shape, "cooperative-shape",
           .spec = "SPV_KHR_cooperative_matrix and its successors, under the instruction",
           .message = "in {op}, {0} is {1}, but {2} is {3}",
           .help =
               "Make the two equal. A product takes an M by K and a K by N operand to an M by N "
               "result, all in one scope.")
SPVET_RULE(
    cooperative_use_unknown, "cooperative-use-unknown", .group = Group::strict,
    .spec = "SPV_KHR_cooperative_matrix, OpTypeCooperativeMatrixKHR",
    .message = "the matrix's Use is {0}; expected 0, 1 or 2",
    .help =
        "Use 0 for the left factor of a product, 1 for the right one, and 2 for an accumulator.")

SPVET_ON(check_cooperative_matrix_type, Op::TypeCooperativeMatrixKHR, Op::TypeCooperativeMatrixNV)

SPVET_VUID(StandaloneSpirv, Scope, 12243, rule::operand_value)
