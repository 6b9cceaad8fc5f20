SPVET_RULE(async_copy_storage_classes, "async-copy-storage-classes",
           .spec = "SPIR-V 3.3.21, OpGroupAsyncCopy",
           .message = "{op} copies from {0} to {1}; expected one Workgroup and one CrossWorkgroup",
           .help = "Use OpCopyMemorySized for any other pair of storage classes.")

SPVET_ON(check_group_async_copy, Op::GroupAsyncCopy)
SPVET_ON(check_group_wait_events, Op::GroupWaitEvents)

// The first operand is the scope; a second kAny stands for the group operation.
SPVET_SIGNATURE((Op::GroupAll, Op::GroupAny), kBool.scalar(), kAny, kBool.scalar())
SPVET_SIGNATURE((Op::GroupBroadcast), kNumericOrBool, kAny, kResultType)
SPVET_SIGNATURE((Op::GroupIAdd, Op::GroupUMin, Op::GroupSMin, Op::GroupUMax, Op::GroupSMax), kInt,
                kAny, kAny, kResultType)
SPVET_SIGNATURE((Op::GroupFAdd, Op::GroupFMin, Op::GroupFMax), kFloat, kAny, kAny, kResultType)
