SPVET_RULE(result_pair, "result-pair", .spec = "SPIR-V 3.3.13, Arithmetic Instructions",
           .message = "{op} yields {0}; expected a struct with two members of one type, {1}",
           .help = "Member 0 takes the low bits, and member 1 the carry, borrow or high bits.")

SPVET_ON_UNLESS(check_float_arithmetic, is_on_one_float_type, Op::FAdd, Op::FSub, Op::FMul,
                Op::FDiv, Op::FRem, Op::FMod, Op::FNegate)
SPVET_ON(check_float_arithmetic, Op::FmaKHR)
SPVET_ON(check_unsigned_arithmetic, Op::UDiv, Op::UMod)
SPVET_ON_UNLESS(check_integer_arithmetic, is_on_one_integer_type, Op::IAdd, Op::ISub, Op::IMul,
                Op::SDiv, Op::SRem, Op::SMod, Op::SNegate)
SPVET_ON(check_extended_arithmetic, Op::IAddCarry, Op::ISubBorrow, Op::UMulExtended,
         Op::SMulExtended)
