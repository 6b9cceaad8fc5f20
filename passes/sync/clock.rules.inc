
SPVET_ON(check_read_clock, Op::ReadClockKHR)

SPVET_VUID(StandaloneSpirv, OpReadClockKHR, 04652, rule::operand_value)
