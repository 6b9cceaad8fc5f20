SPVET_NEEDS(find_byte_interface_needs, any_of(kHoldsInt8, kHoldsFloat8))
SPVET_VUID(RuntimeSpirv, None, 10980, rule::no_device)
