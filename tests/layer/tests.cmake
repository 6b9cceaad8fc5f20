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

# scripts/test installs this driver, which has the extensions that Debian's lacks.
set(mesa ${PROJECT_SOURCE_DIR}/.cache/lavapipe-26.2)
file(GLOB mesa_manifest CONFIGURE_DEPENDS ${mesa}/share/vulkan/icd.d/lvp_icd.*.json)
add_test(NAME layer.recent_mesa COMMAND layer_test --gtest_brief=1 --gtest_filter=*Mesa.*)
# It needs its own C++ library, which is newer than the one that the test would load.
set_tests_properties(layer.recent_mesa PROPERTIES ENVIRONMENT
  "SPVET_RECENT_MESA=1;VK_DRIVER_FILES=${mesa_manifest};LD_LIBRARY_PATH=${mesa}/lib;ASAN_OPTIONS=detect_leaks=0")
if(NOT mesa_manifest)
  set_tests_properties(layer.recent_mesa PROPERTIES DISABLED TRUE)
endif()

# Another program cannot load a layer that needs a sanitizer's run time.
find_program(SPVET_VKCUBE vkcube)
find_program(SPVET_XVFB_RUN xvfb-run)
add_test(NAME layer.vkcube COMMAND ${SPVET_XVFB_RUN} --auto-servernum ${SPVET_VKCUBE} --c 3)
set_tests_properties(layer.vkcube PROPERTIES
  ENVIRONMENT "VK_LAYER_PATH=$<TARGET_FILE_DIR:VkLayer_spvet>;VK_INSTANCE_LAYERS=VK_LAYER_spvet;VK_LOADER_DRIVERS_SELECT=*lvp*;MESA_SHADER_CACHE_DISABLE=true;SPVET_LAYER_CACHE=off;SPVET_LAYER_STATS=1"
  PASS_REGULAR_EXPRESSION "spvet: [1-9][0-9]* pipeline checks, [1-9][0-9]* stages, 0 findings"
  FAIL_REGULAR_EXPRESSION "spvet: (warning|error)")
if(NOT SPVET_VKCUBE OR NOT SPVET_XVFB_RUN OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
  set_tests_properties(layer.vkcube PROPERTIES DISABLED TRUE)
endif()
