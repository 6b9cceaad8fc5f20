spvet_test(api spvet_api spvet_vulkan_headers test_support)
# The generators belong to the benchmarks, which a build may leave out.
if(TARGET spvet_shapes)
  target_link_libraries(api_test PRIVATE spvet_shapes)
else()
  file(GLOB shape_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bench/shapes/*.cpp)
  find_package(fmt REQUIRED)
  target_sources(api_test PRIVATE ${shape_sources})
  target_link_libraries(api_test PRIVATE fmt::fmt)
endif()

# These are about what a driver ships, which sanitizers and assertions would add to.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND spvet_elf)
  add_test(NAME library COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/library_test.py)
  set_tests_properties(library PROPERTIES ENVIRONMENT SPVET_BUILD=${PROJECT_BINARY_DIR})
  # library_test.py compiles it; this target gives the linter its flags.
  add_library(driver_caller OBJECT EXCLUDE_FROM_ALL api/driver_caller.c)
  target_link_libraries(driver_caller PRIVATE spvet_public_headers spvet_vulkan_headers)
  add_test(NAME library_layout COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/layout_test.py)
  set_property(TEST library_layout PROPERTY ENVIRONMENT
    SPVET_BUILD=${PROJECT_BINARY_DIR} CXX=${CMAKE_CXX_COMPILER} SPVET_VULKAN_XML=${SPVET_VULKAN_XML}
    SPVET_VULKAN_INCLUDE_DIR=${SPVET_VULKAN_INCLUDE_DIR})
  if(SPVET_TUNE_CORE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_test(NAME library_size COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/size_test.py
                                       $<TARGET_FILE:spvet_shared>)
  endif()
  foreach(kind static shared)
    add_executable(backtrace_${kind} api/backtrace.c)
    target_link_libraries(backtrace_${kind} PRIVATE spvet::${kind})
    add_test(NAME library_backtrace_${kind} COMMAND backtrace_${kind})
  endforeach()
endif()
