SPVET_NEEDS(find_atomic_type_needs,
            any_of(Capability::Int64Atomics, Op::AtomicLoad, Op::AtomicStore, Op::AtomicExchange,
                   Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT))
SPVET_VUID(RuntimeSpirv, None, 06278, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06279, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06284, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06285, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06286, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06288, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06337, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06338, rule::device_feature)
SPVET_VUID(RuntimeSpirv, None, 06339, rule::device_feature)
