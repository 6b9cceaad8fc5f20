# Valgrind cannot run a sanitizer's build, and those have no benchmarks.
if(TARGET spvet_shapes)
  add_executable(growth_subject growth/subject.cpp growth/faulty_shapes.cpp)
  target_link_libraries(growth_subject PRIVATE spvet_shapes)
  target_compile_options(growth_subject PRIVATE ${spvet_O0})
  add_test(NAME growth COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/growth_test.py)
  set_tests_properties(growth PROPERTIES ENVIRONMENT SUBJECT=$<TARGET_FILE:growth_subject>)
endif()
