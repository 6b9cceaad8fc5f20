# A small Vulkan program, for the tests and benchmarks that need a driver.
find_library(SPVET_VULKAN_LOADER vulkan HINTS ENV VULKAN_SDK PATH_SUFFIXES lib)
if(SPVET_VULKAN_LOADER)
  add_library(spvet_compute_host STATIC EXCLUDE_FROM_ALL compute_host.cpp)
  target_include_directories(spvet_compute_host PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(spvet_compute_host PUBLIC spvet_vulkan_headers ${SPVET_VULKAN_LOADER})
  target_compile_options(spvet_compute_host PRIVATE ${spvet_O1})
endif()
