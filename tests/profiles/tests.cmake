spvet_test(profiles spvet_input)
