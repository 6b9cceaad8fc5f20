add_test(NAME docs.quirks COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/quirks_test.py)
