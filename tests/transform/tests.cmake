spvet_test(transform spvet_transform test_support)

add_test(NAME transform_cli
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/command_test.py)
set_tests_properties(transform_cli PROPERTIES ENVIRONMENT SPVET=$<TARGET_FILE:spvet>)
