SPVET_RULE(
    tensor_rank, "tensor-rank", .spec = "SPV_ARM_tensors, under the instruction",
    .message = "{0}{1} in {op} is {2}, which does not suit a tensor of rank {3}",
    .help = "Shapes and coordinates have one entry per dimension, and dimensions count from 0.")
SPVET_RULE(tensor_empty, "tensor-empty", .fault = Fault::id,
           .spec = "SPV_ARM_tensors, OpTypeTensorARM",
           .message = "dimension {0} of the tensor has a size of 0",
           .help = "Give every dimension a size of at least 1, or leave the shape out.")
SPVET_RULE(tensor_operands, "tensor-operands", .spec = "SPV_ARM_tensors, Tensor Operands",
           .message = "{op} cannot take {0}{1}",
           .help =
               "Reads make elements visible and writes make them available, both only if they are "
               "non-private. Only reads have an out-of-bounds value.")

SPVET_ON(check_tensor_type, Op::TypeTensorARM)
SPVET_ON(check_tensor_read, Op::TensorReadARM)
SPVET_ON(check_tensor_write, Op::TensorWriteARM)
SPVET_ON(check_tensor_size_query, Op::TensorQuerySizeARM)
