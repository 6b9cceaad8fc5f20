cmake_minimum_required(VERSION 3.25)
project(spvet VERSION 0.1.0 DESCRIPTION "A fast SPIR-V validator" LANGUAGES C CXX)

option(SPVET_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(SPVET_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(SPVET_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(cmake/Compiler.cmake)
include(cmake/SpirvHeaders.cmake)

add_subdirectory(engine)
add_subdirectory(passes)
add_subdirectory(tools)
if(SPVET_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
