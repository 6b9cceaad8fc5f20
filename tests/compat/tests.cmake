add_executable(compat_test compat/caller.c)
target_link_libraries(compat_test PRIVATE spvet-compat)
set_target_properties(compat_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME compat COMMAND compat_test)
