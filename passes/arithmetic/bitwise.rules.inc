SPVET_RULE(
    bit_base_width, "bit-base-width", .spec = "Vulkan, Runtime SPIR-V Validation",
    .message = "{op} works on {0}, which has {1}-bit components; Vulkan takes only 32 bits here",
    .help =
        "Convert it to 32 bits. For a device with maintenance9, pass "
        "--allow-vulkan-32-bit-bitwise.")

SPVET_SIGNATURE((Op::ShiftRightLogical, Op::ShiftRightArithmetic, Op::ShiftLeftLogical), kInt,
                sized_like_result(kInt), like_result(kInt))
SPVET_SIGNATURE((Op::BitwiseOr, Op::BitwiseXor, Op::BitwiseAnd), kInt, sized_like_result(kInt),
                sized_like_result(kInt))
SPVET_SIGNATURE((Op::Not), kInt, sized_like_result(kInt))
SPVET_SIGNATURE((Op::BitFieldInsert), kInt, kResultType, kResultType, kInt.scalar(), kInt.scalar())
SPVET_SIGNATURE((Op::BitFieldSExtract, Op::BitFieldUExtract), kInt, kResultType, kInt.scalar(),
                kInt.scalar())
SPVET_SIGNATURE((Op::BitReverse), kInt, kResultType)
SPVET_SIGNATURE((Op::BitCount), kInt, like_result(kInt))
SPVET_ON(check_bit_base_width, Op::BitFieldInsert, Op::BitFieldSExtract, Op::BitFieldUExtract,
         Op::BitReverse, Op::BitCount)

SPVET_VUID(RuntimeSpirv, None, 10824, rule::bit_base_width)
