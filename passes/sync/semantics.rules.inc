SPVET_RULE(memory_order_conflict, "memory-order-conflict",
           .spec = "SPIR-V 3.2.24, Memory Semantics <id>",
           .message = "the memory semantics of {op} name several orders: {0}",
           .help = "Keep one. To both acquire and release, use the single bit AcquireRelease.")
SPVET_RULE(memory_order_not_allowed, "memory-order-not-allowed",
           .spec = "SPIR-V 3.2.24, Memory Semantics <id>, and the environment's limits on it",
           .message = "the memory order of {op} is {0}; expected {1}",
           .help = "Acquiring goes with reading and waiting, releasing with writing and arriving.")
SPVET_RULE(memory_semantics_incomplete, "memory-semantics-incomplete",
           .spec = "SPIR-V 3.2.24, Memory Semantics <id>, and the environment's limits on it",
           .message = "the memory semantics of {op} have {0} without {1}",
           .help = "Add the missing bit, or use 0 if nothing needs ordering.")
SPVET_RULE(volatile_barrier, "volatile-barrier", .spec = "SPIR-V 3.2.24, Memory Semantics <id>",
           .message = "the memory semantics of {op} have Volatile, which only atomics take",
           .help = "Clear the bit; a barrier accesses no memory of its own.")
SPVET_RULE(unequal_memory_semantics, "unequal-memory-semantics",
           .spec = "SPIR-V 3.3.18, OpAtomicCompareExchange",
           .message = "Unequal of {op} is {0} and Equal is {1}, so a failed comparison {2}",
           .help = "Derive Unequal from Equal by dropping what releases.")
SPVET_RULE(memory_semantics_unknown_bits, "memory-semantics-unknown-bits", .group = Group::strict,
           .spec = "SPIR-V 3.2.24, Memory Semantics <id>",
           .message = "the memory semantics of {op} have the bits {0}, which mean nothing",
           .help = "Clear them, and check that the scope and the semantics are not swapped.")

SPVET_VUID(StandaloneSpirv, None, 04641, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10865, rule::memory_order_conflict)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10866, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10867, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10868, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10869, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10870, rule::memory_semantics_incomplete)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10871, rule::memory_semantics_incomplete)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10872, rule::memory_semantics_incomplete)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 10873, rule::memory_semantics_incomplete)
SPVET_VUID(StandaloneSpirv, UnequalMemorySemantics, 10875, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, UnequalMemorySemantics, 10876, rule::unequal_memory_semantics)
SPVET_VUID(StandaloneSpirv, UnequalMemorySemantics, 10877, rule::unequal_memory_semantics)
SPVET_VUID(StandaloneSpirv, UnequalMemorySemantics, 10878, rule::unequal_memory_semantics)
SPVET_VUID(StandaloneSpirv, UnequalMemorySemantics, 10879, rule::unequal_memory_semantics)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 13551, rule::volatile_barrier)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 13556, rule::memory_order_not_allowed)
SPVET_VUID(StandaloneSpirv, MemorySemantics, 13557, rule::memory_order_not_allowed)
