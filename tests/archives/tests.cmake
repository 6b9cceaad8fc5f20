spvet_test(archives spvet_input)
