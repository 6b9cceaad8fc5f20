add_test(NAME docs.quirks COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/quirks_test.py)
add_test(NAME docs.console COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/console_test.py)
add_test(NAME docs.getting_started
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/getting_started_test.py)
set_tests_properties(docs.console docs.getting_started PROPERTIES ENVIRONMENT SPVET=$<TARGET_FILE:spvet>)
