find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

file(GLOB shape_sources CONFIGURE_DEPENDS shapes/*.cpp)
add_library(spvet_shapes STATIC ${shape_sources})
target_link_libraries(spvet_shapes PUBLIC spvet_text fmt::fmt)
target_compile_options(spvet_shapes PRIVATE -O1)

add_executable(spvet-bench main.cpp measure.cpp reference.cpp)
target_link_libraries(spvet-bench PRIVATE spvet_core spvet_shapes benchmark::benchmark
                                          CLI11::CLI11 ${CMAKE_DL_LIBS})
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
