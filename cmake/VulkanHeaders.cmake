# Sets SPVET_VULKAN_INCLUDE_DIR, and SPVET_VULKAN_XML to the vk.xml of the same release. The target
# spvet_vulkan_headers also declares the provisional extensions.
include(${CMAKE_CURRENT_LIST_DIR}/KhronosHeaders.cmake)

# The patch number keeps counting from one minor version to the next.
set(spvet_vulkan_patch 341)

macro(spvet_find_registry result folder)
  find_file(${result} vk.xml PATHS ${folder}/.. PATH_SUFFIXES share/vulkan/registry registry
            NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endmacro()

function(spvet_vulkan_is_usable result folder)
  spvet_find_registry(spvet_registry ${folder})
  file(STRINGS ${folder}/vulkan/vulkan_core.h line REGEX "^#define VK_HEADER_VERSION [0-9]+")
  string(REGEX MATCH "[0-9]+" patch "${line}")
  if(NOT spvet_registry OR NOT patch GREATER_EQUAL spvet_vulkan_patch)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

spvet_find_headers(SPVET_VULKAN_INCLUDE_DIR
  REPOSITORY Vulkan-Headers PACKAGE libvulkan-headers RELEASE 1.4.${spvet_vulkan_patch}.0
  FILE vulkan/vulkan_core.h SUFFIXES include
  VALIDATOR spvet_vulkan_is_usable
  DOC "The folder that holds Vulkan's headers")

spvet_find_registry(SPVET_VULKAN_XML ${SPVET_VULKAN_INCLUDE_DIR})

add_library(spvet_vulkan_headers INTERFACE)
target_include_directories(spvet_vulkan_headers SYSTEM INTERFACE ${SPVET_VULKAN_INCLUDE_DIR})
target_compile_definitions(spvet_vulkan_headers INTERFACE VK_ENABLE_BETA_EXTENSIONS)
