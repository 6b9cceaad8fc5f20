if(NOT SPVET_BUILD_LAYER)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(VkLayer_spvet MODULE ${sources})
target_link_libraries(VkLayer_spvet PRIVATE spvet_api spvet_vulkan_headers)
# Games often bring an older C++ library of their own.
target_link_options(VkLayer_spvet PRIVATE ${spvet_own_cxx_library})
spvet_export_only(VkLayer_spvet vkNegotiateLoaderLayerInterfaceVersion)

set(library_path ./${CMAKE_SHARED_MODULE_PREFIX}VkLayer_spvet${CMAKE_SHARED_MODULE_SUFFIX})
configure_file(manifest.json.in ${PROJECT_BINARY_DIR}/VkLayer_spvet.json @ONLY)
