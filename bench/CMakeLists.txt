find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(TBB REQUIRED)

file(GLOB shape_sources CONFIGURE_DEPENDS shapes/*.cpp)
add_library(spvet_shapes STATIC ${shape_sources})
target_link_libraries(spvet_shapes PUBLIC spvet_text fmt::fmt)
target_compile_options(spvet_shapes PRIVATE ${spvet_O1})

add_executable(spvet-bench devices.cpp folder.cpp main.cpp measure.cpp pipeline_files.cpp
                           processes.cpp text_tools.cpp reference.cpp scaling.cpp size_classes.cpp staging.cpp
                           threads.cpp)
target_link_libraries(spvet-bench PRIVATE spvet_core spvet_shapes benchmark::benchmark
                                          CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb
                                          OpenSSL::Crypto ${CMAKE_DL_LIBS})
# Only measure.cpp times calls that are short enough for its own code to matter.
target_compile_options(spvet-bench PRIVATE ${spvet_O0})
set_source_files_properties(measure.cpp PROPERTIES COMPILE_OPTIONS ${spvet_O2})

add_subdirectory(embedding)
add_subdirectory(summaries)
