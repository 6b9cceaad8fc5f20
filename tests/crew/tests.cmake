spvet_test(crew spvet_platform)
target_sources(crew_test PRIVATE ${PROJECT_SOURCE_DIR}/tools/cli/crew.cpp)
set_target_properties(crew_test PROPERTIES UNITY_BUILD OFF)
