SPVET_SIGNATURE((Op::FAdd, Op::FSub, Op::FMul, Op::FDiv), kFloat.or_cooperative_matrix(),
                kResultType, kResultType)
SPVET_SIGNATURE((Op::IAdd, Op::ISub, Op::IMul), kInt.or_cooperative_matrix(),
                sized_like_result(kInt.or_cooperative_matrix()),
                sized_like_result(kInt.or_cooperative_matrix()))
