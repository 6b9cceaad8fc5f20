if(NOT SPVET_BUILD_LAYER)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(VkLayer_spvet MODULE ${sources})
target_link_libraries(VkLayer_spvet PRIVATE spvet_api spvet_vulkan_headers)
# Games often bring an older C++ library of their own.
target_link_options(VkLayer_spvet PRIVATE ${spvet_own_cxx_library})
spvet_export_only(VkLayer_spvet vkNegotiateLoaderLayerInterfaceVersion)

if(WIN32)
  set_target_properties(VkLayer_spvet PROPERTIES PREFIX "")
  # The loader knows a relative path by its backslash.
  set(library_path [[.\\VkLayer_spvet.dll]])
else()
  set(library_path ./${CMAKE_SHARED_MODULE_PREFIX}VkLayer_spvet${CMAKE_SHARED_MODULE_SUFFIX})
endif()
configure_file(manifest.json.in ${PROJECT_BINARY_DIR}/VkLayer_spvet.json @ONLY)
