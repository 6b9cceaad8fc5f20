SPVET_ON(check_extension_version, Op::Extension)
