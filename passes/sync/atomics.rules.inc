SPVET_RULE(atomic_storage_class, "atomic-storage-class",
           .spec = "SPIR-V 2.16, Validation Rules, and the environment's limits on atomics",
           .message = "{op} works on {0} memory, where {1} has no atomics",
           .help = "Move the object to a buffer or to workgroup memory, or access it plainly.")

SPVET_ON(check_atomic, Op::AtomicLoad, Op::AtomicExchange, Op::AtomicCompareExchange,
         Op::AtomicCompareExchangeWeak, Op::AtomicIIncrement, Op::AtomicIDecrement, Op::AtomicIAdd,
         Op::AtomicISub, Op::AtomicSMin, Op::AtomicUMin, Op::AtomicSMax, Op::AtomicUMax,
         Op::AtomicAnd, Op::AtomicOr, Op::AtomicXor, Op::AtomicFAddEXT, Op::AtomicFMinEXT,
         Op::AtomicFMaxEXT)
SPVET_ON(check_atomic_store, Op::AtomicStore)
SPVET_ON(check_atomic_flag, Op::AtomicFlagTestAndSet, Op::AtomicFlagClear)

SPVET_VUID(StandaloneSpirv, None, 04686, rule::atomic_storage_class)
