SPVET_RULE(group_value_type, "group-value-type", .group = Group::strict,
           .spec = "SPIR-V 3.3.21 and 3.3.24, or the extension that adds the instruction",
           .message = "{0} of {op} has type {1}; expected {2}",
           .help = "Convert the value before or after the group operation.")
SPVET_RULE(collective_scope, "collective-scope", .group = Group::strict,
           .spec = "SPIR-V 3.3.21, and OpenCL SPIR-V Environment, Validation Rules",
           .message = "{op} gathers the invocations of scope {0}; expected {1}",
           .help = "Only the invocations of a workgroup or of a subgroup can wait for each other.")

SPVET_ON(check_collective_scope, Op::GroupAsyncCopy, Op::GroupWaitEvents, Op::GroupAll,
         Op::GroupAny, Op::GroupBroadcast, Op::GroupIAdd, Op::GroupFAdd, Op::GroupFMin,
         Op::GroupUMin, Op::GroupSMin, Op::GroupFMax, Op::GroupUMax, Op::GroupSMax,
         Op::GroupIMulKHR, Op::GroupFMulKHR, Op::GroupBitwiseAndKHR, Op::GroupBitwiseOrKHR,
         Op::GroupBitwiseXorKHR, Op::GroupLogicalAndKHR, Op::GroupLogicalOrKHR,
         Op::GroupLogicalXorKHR, Op::GroupIAddNonUniformAMD, Op::GroupFAddNonUniformAMD,
         Op::GroupFMinNonUniformAMD, Op::GroupUMinNonUniformAMD, Op::GroupSMinNonUniformAMD,
         Op::GroupFMaxNonUniformAMD, Op::GroupUMaxNonUniformAMD, Op::GroupSMaxNonUniformAMD)
SPVET_ON(check_opencl_barrier_scope, Op::ControlBarrier)
SPVET_ON(check_ballot_width, Op::GroupNonUniformBallot, Op::GroupNonUniformInverseBallot,
         Op::GroupNonUniformBallotBitExtract, Op::GroupNonUniformBallotBitCount,
         Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB)
SPVET_ON(check_extended_reduction, Op::GroupIMulKHR, Op::GroupFMulKHR, Op::GroupBitwiseAndKHR,
         Op::GroupBitwiseOrKHR, Op::GroupBitwiseXorKHR, Op::GroupLogicalAndKHR,
         Op::GroupLogicalOrKHR, Op::GroupLogicalXorKHR, Op::GroupIAddNonUniformAMD,
         Op::GroupFAddNonUniformAMD, Op::GroupFMinNonUniformAMD, Op::GroupUMinNonUniformAMD,
         Op::GroupSMinNonUniformAMD, Op::GroupFMaxNonUniformAMD, Op::GroupUMaxNonUniformAMD,
         Op::GroupSMaxNonUniformAMD)
SPVET_ON(check_subgroup_types, Op::GroupBroadcast, Op::SubgroupReadInvocationKHR,
         Op::SubgroupFirstInvocationKHR, Op::SubgroupBallotKHR, Op::SubgroupAllEqualKHR,
         Op::SubgroupAllKHR, Op::SubgroupAnyKHR, Op::GroupNonUniformPartitionEXT,
         Op::GroupNonUniformQuadAllKHR, Op::GroupNonUniformQuadAnyKHR)
