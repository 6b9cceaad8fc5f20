# The linter has this source from the program, and must not take these flags for its neighbours.
add_library(crew_source OBJECT ${PROJECT_SOURCE_DIR}/tools/cli/crew.cpp)
target_link_libraries(crew_source PUBLIC spvet_platform)
set_target_properties(crew_source PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
spvet_test(crew crew_source)
