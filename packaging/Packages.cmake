# Settings for cpack.

set(CPACK_GENERATOR TGZ DEB)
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
if(SPVET_LOADER_HAS_RELR)
  # dpkg-shlibdeps does not see that libspvet.so's packed relocations need this.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36)")
endif()
if(SPVET_INSTALL_SPIRV_VAL AND TARGET spvet)
  # Both own /usr/bin/spirv-val.
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS spirv-tools)
endif()

include(CPack)
