spvet_test(property fuzz_targets)
