add_test(NAME cli COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/cli_test.py)
set_tests_properties(cli PROPERTIES ENVIRONMENT SPVET=$<TARGET_FILE:spvet>)
