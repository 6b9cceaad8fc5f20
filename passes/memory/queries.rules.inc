SPVET_RULE(array_length_member, "array-length-member", .fault = Fault::id,
           .spec = "SPIR-V 3.3.8, OpArrayLength",
           .message = "{op} measures member {0} of {1}, which is not a runtime array at its end",
           .help = "Name the last member. The length of an OpTypeArray is a constant already.")

SPVET_ON(check_array_length, Op::ArrayLength, Op::UntypedArrayLengthKHR)
SPVET_ON(check_pointer_comparison, Op::PtrEqual, Op::PtrNotEqual, Op::PtrDiff)

SPVET_VUID(StandaloneSpirv, OpArrayLength, 11805, rule::pointer_storage_class)
