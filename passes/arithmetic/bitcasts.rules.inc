SPVET_RULE(
    bitcast_size, "bitcast-size", .spec = "SPIR-V 3.3.11, OpBitcast",
    .message = "{op} turns {0}, of {1} bits, into {2}, of {3} bits",
    .help =
        "A bitcast keeps every bit. Change the width with OpUConvert, OpSConvert or OpFConvert.")
SPVET_RULE(bitcast_to_same_type, "bitcast-to-same-type", .group = Group::pedantic,
           .spec = "SPIR-V 3.3.11, OpBitcast",
           .message = "the operand and the result of {op} both have type {0}",
           .help = "Use the operand as it is, or OpCopyObject.")
SPVET_RULE(bitcast_storage, "bitcast-storage", .group = Group::strict,
           .spec = "SPIR-V 3.3.11, OpBitcast",
           .message = "{op} turns a {0} pointer into a {1} pointer",
           .help =
               "A bitcast keeps the storage class. Kernels change it with OpPtrCastToGeneric and "
               "OpGenericCastToPtr.")
SPVET_RULE(bitcast_address_size, "bitcast-address-size", .group = Group::strict,
           .spec = "SPIR-V 3.3.11, OpBitcast",
           .message = "{op} turns {0}, of {1} bits, into {2}, of {3} bits",
           .help = "Use integers that together are exactly as wide as the pointer.")

SPVET_ON_UNLESS(check_bitcast, is_plain_bitcast, Op::Bitcast)
