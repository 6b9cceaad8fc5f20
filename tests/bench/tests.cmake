if(TARGET spvet-bench)
  add_test(NAME bench COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/bench_test.py)
  set_tests_properties(bench PROPERTIES ENVIRONMENT SPVET_BUILD=$<TARGET_FILE_DIR:spvet-bench>)
endif()
