SPVET_NEEDS(find_vector_length_needs, any_of(Op::TypeVectorIdEXT, Capability::LongVectorEXT))
SPVET_NEEDS(find_vector_operation_needs, Capability::CooperativeVectorNV)
SPVET_ENTRY_NEEDS(find_vector_stage_needs, Stages::all(), Capability::CooperativeVectorNV,
                  Op::TypeVectorIdEXT)
SPVET_VUID(RuntimeSpirv, OpCooperativeVectorMatrixMulNV, 10090, rule::no_device)
SPVET_VUID(RuntimeSpirv, cooperativeVectorSupportedStages, 10091, rule::device_stage)
SPVET_VUID(RuntimeSpirv, OpCooperativeVectorReduceSumAccumulateNV, 10092, rule::device_feature,
           rule::no_device)
SPVET_VUID(RuntimeSpirv, OpCooperativeVectorOuterProductAccumulateNV, 10093, rule::device_feature,
           rule::no_device)
SPVET_VUID(RuntimeSpirv, maxCooperativeVectorComponents, 10094, rule::device_limit)
SPVET_VUID(RuntimeSpirv, longVector, 12296, rule::device_limit)
