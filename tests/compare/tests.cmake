add_test(NAME compare COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/compare_test.py)
set_tests_properties(compare PROPERTIES ENVIRONMENT SPVET=$<TARGET_FILE:spvet>)
