spvet_test(compat spvet-compat spvet_public_headers test_support)

add_executable(compat_caller compat/caller.c)
target_link_libraries(compat_caller PRIVATE spvet-compat)
add_test(NAME compat_caller COMMAND compat_caller)
