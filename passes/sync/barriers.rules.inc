
SPVET_ON(check_control_barrier, Op::ControlBarrier)
SPVET_ON(check_split_barrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT)
SPVET_ON(check_memory_barrier, Op::MemoryBarrier)
SPVET_ON(check_named_barrier, Op::MemoryNamedBarrier)
SPVET_SIGNATURE((Op::NamedBarrierInitialize), type_class(Op::TypeNamedBarrier), kInt32Scalar)

SPVET_VUID(StandaloneSpirv, OpControlBarrier, 04682, rule::wrong_stage)
SPVET_VUID(StandaloneSpirv, SplitBarrierEXT, 13552, rule::wrong_stage)
SPVET_VUID(StandaloneSpirv, OpControlBarrierArriveEXT, 13553, rule::execution_scope_not_allowed)
