find_package(GTest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# One program per folder, so that a change relinks and reruns only what it touches.
function(spvet_test folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${folder}_test ${sources})
  target_link_libraries(${folder}_test PRIVATE GTest::gmock GTest::gtest_main ${ARGN})
  target_compile_options(${folder}_test PRIVATE ${spvet_O0})
  add_test(NAME ${folder} COMMAND ${folder}_test --gtest_brief=1)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC spvet_arguments spvet_text)
target_compile_definitions(test_support PUBLIC SPVET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PRIVATE ${spvet_O0})

spvet_test(corpus test_support)
spvet_test(text spvet_text)
spvet_test(engine spvet_core)
spvet_test(validator test_support)
if(TARGET spvet_shapes)
  spvet_test(shapes spvet_shapes test_support)
endif()

# A folder that needs more than one line above has its own list.
file(GLOB lists CONFIGURE_DEPENDS */tests.cmake)
foreach(list IN LISTS lists)
  include(${list})
endforeach()
