add_test(NAME lint.includes COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/includes_test.py)
