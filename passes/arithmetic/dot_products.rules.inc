SPVET_RULE(packed_format_missing, "packed-format-missing", .spec = "SPIR-V 3.3.13, OpSDot",
           .message = "{op} multiplies scalars, but does not say how vectors are packed into them",
           .help = "Add the operand PackedVectorFormat4x8Bit.")
SPVET_RULE(result_too_narrow, "result-too-narrow", .spec = "SPIR-V 3.3.13, OpSDot",
           .message = "{op} yields {0} bits from components of {1} bits",
           .help = "Use a result at least as wide as the components, and narrow it afterwards.")

SPVET_ON(check_integer_dot, Op::SDot, Op::UDot, Op::SUDot, Op::SDotAccSat, Op::UDotAccSat,
         Op::SUDotAccSat)
SPVET_ON(check_half_dot_into_single, Op::FDot2MixAcc32VALVE)
SPVET_ON(check_half_dot_into_half, Op::FDot2MixAcc16VALVE)
SPVET_ON(check_float8_dot, Op::FDot4MixAcc32VALVE)
