SPVET_RULE(copy_size, "copy-size", .fault = Fault::id,
           .spec = "SPV_KHR_untyped_pointers, OpCopyMemorySized",
           .message = "{op} copies {0} bytes, but this module accesses {1} storage in units of {2}",
           .help = "Round the size up, or declare 8- or 16-bit access to both storage classes.")

SPVET_ON(check_copy_memory, Op::CopyMemory)
SPVET_ON(check_copy_memory_sized, Op::CopyMemorySized)

SPVET_VUID(RuntimeSpirv, Size, 11165, rule::copy_size)
