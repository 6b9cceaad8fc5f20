# Settings for cpack.

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR TGZ DEB)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The spvet authors")
set(CPACK_PACKAGE_DESCRIPTION
    "spvet checks SPIR-V modules against the universal, Vulkan, OpenCL and OpenGL
rules, and reports each error with a stable code.")
set(CPACK_STRIP_FILES ON)

set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(TARGET spvet AND DEB IN_LIST CPACK_GENERATOR)
  # The program loads it by name, where dpkg-shlibdeps does not look.
  find_package(mimalloc REQUIRED)
  get_target_property(mimalloc_file mimalloc LOCATION)
  execute_process(COMMAND dpkg-query --search ${mimalloc_file} OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[^:]+" owner "${owner}")
  set(CPACK_DEBIAN_PACKAGE_DEPENDS ${owner})
endif()
if(SPVET_INSTALL_SPIRV_VAL AND TARGET spvet)
  # Both own /usr/bin/spirv-val.
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS spirv-tools)
endif()

include(CPack)
