SPVET_VUID(operand_value, "StandaloneSpirv-OpReadClockKHR-04652")

SPVET_ON(check_read_clock, Op::ReadClockKHR)
