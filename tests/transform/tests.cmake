spvet_test(transform spvet_transform test_support)

add_test(NAME transform_cli
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/command_test.py)
set_tests_properties(transform_cli PROPERTIES ENVIRONMENT SPVET=$<TARGET_FILE:spvet>)

if(NOT TARGET spvet_compute_host)
  # CTest lists it as not run.
  add_test(NAME transform_driver_needs_vulkan COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(transform_driver_needs_vulkan PROPERTIES DISABLED TRUE)
  return()
endif()

add_executable(transform_driver_test transform/driver/driver_test.cpp)
target_link_libraries(transform_driver_test PRIVATE GTest::gtest_main spvet_compute_host
                                                    spvet_transform test_support)
target_compile_options(transform_driver_test PRIVATE ${spvet_O0})
add_test(NAME transform_driver COMMAND transform_driver_test --gtest_brief=1)
# Mesa leaks a little when it is unloaded.
set_tests_properties(transform_driver PROPERTIES ENVIRONMENT
  "VK_LOADER_DRIVERS_SELECT=*lvp*;MESA_SHADER_CACHE_DISABLE=true;ASAN_OPTIONS=detect_leaks=0")
