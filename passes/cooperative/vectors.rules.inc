SPVET_SIGNATURE((Op::CooperativeVectorMatrixMulNV), type_class(Op::TypeVectorIdEXT), kAny,
                constant(kInt32Scalar), kAny, kInt.scalar().bits(32, 64), constant(kInt32Scalar),
                constant(kInt32Scalar), constant(kInt32Scalar), constant(kInt32Scalar),
                constant(kBool.scalar()))
SPVET_SIGNATURE((Op::CooperativeVectorMatrixMulAddNV), type_class(Op::TypeVectorIdEXT), kAny,
                constant(kInt32Scalar), kAny, kInt.scalar().bits(32, 64), constant(kInt32Scalar),
                kAny, kInt.scalar().bits(32, 64), constant(kInt32Scalar), constant(kInt32Scalar),
                constant(kInt32Scalar), constant(kInt32Scalar), constant(kBool.scalar()))
SPVET_SIGNATURE((Op::CooperativeVectorOuterProductAccumulateNV), kNoResult, kAny,
                kInt.scalar().bits(32, 64), type_class(Op::TypeVectorIdEXT),
                type_class(Op::TypeVectorIdEXT), kInt32Scalar, kInt32Scalar, kInt32Scalar)
SPVET_SIGNATURE((Op::CooperativeVectorReduceSumAccumulateNV), kNoResult, kAny,
                kInt.scalar().bits(32, 64), type_class(Op::TypeVectorIdEXT))
SPVET_ON(check_vector_matrix_product, Op::CooperativeVectorMatrixMulNV,
         Op::CooperativeVectorMatrixMulAddNV)
SPVET_ON(check_vector_accumulation, Op::CooperativeVectorOuterProductAccumulateNV,
         Op::CooperativeVectorReduceSumAccumulateNV)
