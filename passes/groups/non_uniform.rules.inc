SPVET_RULE(group_operand_missing, "group-operand-missing",
           .spec = "SPIR-V 3.3.24, Non-Uniform Instructions",
           .message = "{op} does a {0}, but lacks {1} to divide the invocations",
           .help = "Add it as the last operand, or use a plain Reduce or scan.")
SPVET_RULE(rotate_cluster_size, "rotate-cluster-size", .spec = "SPV_KHR_subgroup_rotate",
           .message = "{op} rotates within clusters of {0}; expected a power of two",
           .help = "Round the size, or leave it out to rotate the whole group.")
SPVET_RULE(reduction_cluster_size, "reduction-cluster-size", .group = Group::strict,
           .spec = "SPIR-V 3.3.24, Non-Uniform Instructions",
           .message = "{op} reduces clusters of {0}; expected a power of two",
           .help = "Round the size up, and let the spare invocations contribute the identity.")
SPVET_RULE(quad_swap_direction, "quad-swap-direction", .group = Group::strict,
           .spec = "SPIR-V 3.3.24, OpGroupNonUniformQuadSwap",
           .message = "the direction of {op} is {0}; expected 0, 1 or 2",
           .help = "0 swaps horizontally, 1 vertically and 2 diagonally.")

SPVET_ON(check_non_uniform_scope, Op::GroupNonUniformElect, Op::GroupNonUniformAll,
         Op::GroupNonUniformAny, Op::GroupNonUniformAllEqual, Op::GroupNonUniformBroadcast,
         Op::GroupNonUniformBroadcastFirst, Op::GroupNonUniformBallot,
         Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract,
         Op::GroupNonUniformBallotBitCount, Op::GroupNonUniformBallotFindLSB,
         Op::GroupNonUniformBallotFindMSB, Op::GroupNonUniformShuffle,
         Op::GroupNonUniformShuffleXor, Op::GroupNonUniformShuffleUp,
         Op::GroupNonUniformShuffleDown, Op::GroupNonUniformIAdd, Op::GroupNonUniformIMul,
         Op::GroupNonUniformSMin, Op::GroupNonUniformSMax, Op::GroupNonUniformUMin,
         Op::GroupNonUniformUMax, Op::GroupNonUniformFAdd, Op::GroupNonUniformFMul,
         Op::GroupNonUniformFMin, Op::GroupNonUniformFMax, Op::GroupNonUniformBitwiseAnd,
         Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalAnd,
         Op::GroupNonUniformLogicalOr, Op::GroupNonUniformLogicalXor,
         Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap,
         Op::GroupNonUniformRotateKHR)
SPVET_ON(check_non_uniform_reduction, Op::GroupNonUniformIAdd, Op::GroupNonUniformIMul,
         Op::GroupNonUniformSMin, Op::GroupNonUniformSMax, Op::GroupNonUniformUMin,
         Op::GroupNonUniformUMax, Op::GroupNonUniformFAdd, Op::GroupNonUniformFMul,
         Op::GroupNonUniformFMin, Op::GroupNonUniformFMax, Op::GroupNonUniformBitwiseAnd,
         Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalAnd,
         Op::GroupNonUniformLogicalOr, Op::GroupNonUniformLogicalXor)
SPVET_ON(check_non_uniform_lane, Op::GroupNonUniformBroadcast, Op::GroupNonUniformQuadBroadcast)
SPVET_ON(check_quad_swap, Op::GroupNonUniformQuadSwap)
SPVET_ON(check_ballot_bit_count, Op::GroupNonUniformBallotBitCount)
SPVET_ON(check_non_uniform_rotate, Op::GroupNonUniformRotateKHR)

// The first operand is the scope; a second kAny stands for the group operation.
SPVET_SIGNATURE((Op::GroupNonUniformElect), kBool.scalar())
SPVET_SIGNATURE((Op::GroupNonUniformAll, Op::GroupNonUniformAny), kBool.scalar(), kAny,
                kBool.scalar())
SPVET_SIGNATURE((Op::GroupNonUniformAllEqual), kBool.scalar(), kAny, kNumericOrBool)
SPVET_SIGNATURE((Op::GroupNonUniformBroadcastFirst), kNumericOrBool, kAny, kResultType)
SPVET_SIGNATURE((Op::GroupNonUniformBroadcast, Op::GroupNonUniformShuffle,
                 Op::GroupNonUniformShuffleXor, Op::GroupNonUniformShuffleUp,
                 Op::GroupNonUniformShuffleDown, Op::GroupNonUniformQuadBroadcast,
                 Op::GroupNonUniformQuadSwap, Op::GroupNonUniformRotateKHR),
                kNumericOrBool, kAny, kResultType, kUnsigned.scalar())
SPVET_SIGNATURE((Op::GroupNonUniformBallot), kUnsigned.vector(4), kAny, kBool.scalar())
SPVET_SIGNATURE((Op::GroupNonUniformInverseBallot), kBool.scalar(), kAny, kUnsigned.vector(4))
SPVET_SIGNATURE((Op::GroupNonUniformBallotBitExtract), kBool.scalar(), kAny, kUnsigned.vector(4),
                kUnsigned.scalar())
SPVET_SIGNATURE((Op::GroupNonUniformBallotBitCount), kUnsigned.scalar(), kAny, kAny,
                kUnsigned.vector(4))
SPVET_SIGNATURE((Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB),
                kUnsigned.scalar(), kAny, kUnsigned.vector(4))
SPVET_SIGNATURE((Op::GroupNonUniformIAdd, Op::GroupNonUniformIMul, Op::GroupNonUniformSMin,
                 Op::GroupNonUniformSMax, Op::GroupNonUniformBitwiseAnd,
                 Op::GroupNonUniformBitwiseOr, Op::GroupNonUniformBitwiseXor),
                kInt, kAny, kAny, kResultType)
SPVET_SIGNATURE((Op::GroupNonUniformUMin, Op::GroupNonUniformUMax), kUnsigned, kAny, kAny,
                kResultType)
SPVET_SIGNATURE((Op::GroupNonUniformFAdd, Op::GroupNonUniformFMul, Op::GroupNonUniformFMin,
                 Op::GroupNonUniformFMax),
                kFloat, kAny, kAny, kResultType)
SPVET_SIGNATURE((Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalOr,
                 Op::GroupNonUniformLogicalXor),
                kBool, kAny, kAny, kResultType)

SPVET_VUID(StandaloneSpirv, None, 04642, rule::execution_scope_not_allowed)
SPVET_VUID(StandaloneSpirv, OpGroupNonUniformBallotBitCount, 04685, rule::operand_value)
