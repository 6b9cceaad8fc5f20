SPVET_VUID(wrong_stage, "StandaloneSpirv-OpControlBarrier-04682")
SPVET_VUID(wrong_stage, "StandaloneSpirv-SplitBarrierEXT-13552")
SPVET_VUID(execution_scope_not_allowed, "StandaloneSpirv-OpControlBarrierArriveEXT-13553")

SPVET_ON(check_control_barrier, Op::ControlBarrier)
SPVET_ON(check_split_barrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT)
SPVET_ON(check_memory_barrier, Op::MemoryBarrier)
SPVET_ON(check_named_barrier, Op::MemoryNamedBarrier)
SPVET_SIGNATURE((Op::NamedBarrierInitialize), type_class(Op::TypeNamedBarrier), kInt32Scalar)
