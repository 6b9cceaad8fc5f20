# What scripts/cross builds for another platform: libspvet, a C program on each of its forms, and
# the tests of the core. The target's system need have no library beyond those of its compiler.
cmake_minimum_required(VERSION 3.25)
project(spvet_cross C CXX)
set(CMAKE_CXX_STANDARD 20)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)

# Portable headers are borrowed from the host, without the system headers beside them.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(COPY /usr/include/xxhash.h /usr/include/CLI DESTINATION ${borrowed})
set(SPVET_XXHASH_DIR ${borrowed})
set(SPVET_LIBRARY_ONLY ON)
set(SPVET_WARNINGS_AS_ERRORS ON)
add_subdirectory(${root} spvet)
# Windows looks for a library beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${spvet_BINARY_DIR})

file(READ ${root}/docs/embedding.md guide)
string(REGEX MATCH "/\\* check\\.c[^`]*" example "${guide}")
file(CONFIGURE OUTPUT check.c CONTENT "@example@" @ONLY)
# Windows would read standard input as text.
file(CONFIGURE OUTPUT binary_input.c CONTENT [[
#include <fcntl.h>
#include <io.h>
__attribute__((constructor)) static void read_binary(void) { _setmode(0, _O_BINARY); }
]])
foreach(kind static shared)
  add_executable(check_${kind} ${PROJECT_BINARY_DIR}/check.c
                               $<$<PLATFORM_ID:Windows>:${PROJECT_BINARY_DIR}/binary_input.c>)
  target_link_libraries(check_${kind} PRIVATE spvet::${kind} $<$<PLATFORM_ID:Windows>:-static>)
endforeach()

set(gtest /usr/src/googletest/googletest)
set(gmock /usr/src/googletest/googlemock)
file(GLOB tests CONFIGURE_DEPENDS ${root}/tests/corpus/*.cpp ${root}/tests/support/*.cpp
     ${root}/tests/validator/host_test.cpp)
set(arguments arguments manual printable settings suggestion)
list(TRANSFORM arguments REPLACE "(.+)" "${root}/tools/cli/\\1.cpp")
set(frameworks ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc)
add_executable(core_test ${tests} ${arguments} ${frameworks} ${gtest}/src/gtest_main.cc)
# MinGW's linker takes time by the square of a unit's sections.
set_target_properties(core_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
set_source_files_properties(${frameworks} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(core_test SYSTEM PRIVATE ${borrowed} ${gtest} ${gtest}/include ${gmock}
                                                    ${gmock}/include)
target_compile_definitions(core_test PRIVATE SPVET_SOURCE_DIR="${root}")
target_link_libraries(core_test PRIVATE spvet_public_headers spvet_text -static)
# One unit has more sections than a plain COFF object holds.
target_compile_options(core_test PRIVATE $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)
