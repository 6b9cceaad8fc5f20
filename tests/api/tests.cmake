spvet_test(api spvet_api test_support $<TARGET_NAME_IF_EXISTS:spvet_shapes>)
