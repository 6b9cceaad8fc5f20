if(NOT SPVET_BUILD_LAYER)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(VkLayer_spvet MODULE ${sources})
target_link_libraries(VkLayer_spvet PRIVATE spvet_api spvet_vulkan_headers)
# Games often bring an older C++ library of their own.
target_link_options(VkLayer_spvet PRIVATE -static-libstdc++ LINKER:--gc-sections
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

set(library_path ./libVkLayer_spvet.so)
configure_file(manifest.json.in ${PROJECT_BINARY_DIR}/VkLayer_spvet.json @ONLY)

find_library(SPVET_VULKAN_LOADER vulkan HINTS ENV VULKAN_SDK PATH_SUFFIXES lib)
if(SPVET_VULKAN_LOADER)
  add_library(spvet_compute_host STATIC EXCLUDE_FROM_ALL host/compute_host.cpp)
  target_include_directories(spvet_compute_host PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(spvet_compute_host PUBLIC spvet_vulkan_headers ${SPVET_VULKAN_LOADER})
  target_compile_options(spvet_compute_host PRIVATE -O1)
endif()
