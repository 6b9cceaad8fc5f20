SPVET_SIGNATURE((Op::AssumeTrueKHR), kNoResult, kBool.scalar())
SPVET_SIGNATURE((Op::ExpectKHR), scalar_or_vector_of(kInt.scalars | kBool.scalars), kResultType,
                kResultType)
