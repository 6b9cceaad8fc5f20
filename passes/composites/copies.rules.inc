SPVET_RULE(logical_mismatch, "logical-mismatch", .fault = Fault::id,
           .spec = "SPIR-V 3.3.12, OpCopyLogical",
           .message = "{op} copies {0} to {1}, which is built differently",
           .help =
               "The types may differ only in decorations: the same nesting of arrays and structs, "
               "the same length ids, and the same types at the leaves.")
SPVET_RULE(logical_copy_to_same_type, "logical-copy-to-same-type", .fault = Fault::id,
           .spec = "SPIR-V 3.3.12, OpCopyLogical",
           .message = "the operand and the result of {op} both have type {0}",
           .help = "Use OpCopyObject.")

SPVET_ON(check_copy_object, Op::CopyObject)
SPVET_ON(check_copy_logical, Op::CopyLogical)
SPVET_ON(check_abort_message, Op::AbortKHR)
