if(NOT TARGET spvet_compute_host)
  # CTest lists it as not run.
  add_test(NAME layer_needs_vulkan COMMAND ${CMAKE_COMMAND} -E false)
  set_tests_properties(layer_needs_vulkan PROPERTIES DISABLED TRUE)
  return()
endif()

spvet_test(layer spvet_compute_host test_support ${CMAKE_DL_LIBS})
add_dependencies(layer_test VkLayer_spvet)
target_compile_definitions(layer_test PRIVATE SPVET_LAYER="$<TARGET_FILE:VkLayer_spvet>")
# Mesa leaks a little when it is unloaded.
set_tests_properties(layer PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
