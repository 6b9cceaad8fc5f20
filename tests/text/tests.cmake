# Valgrind cannot run a sanitizer's build, and those have no benchmarks.
if(TARGET spvet_shapes)
  add_test(NAME text_growth COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/growth_test.py)
  set_tests_properties(text_growth PROPERTIES ENVIRONMENT
                       "SPVET=$<TARGET_FILE:spvet>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
endif()
