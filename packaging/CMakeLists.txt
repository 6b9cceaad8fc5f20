# What is installed. Files name each other by relative paths, so that the prefix can move.

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spvet)

function(spvet_install_target target name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT spvetTargets ${ARGN})
endfunction()

spvet_install_target(spvet_static static INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
spvet_install_target(spvet_shared shared INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/ TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICE
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/spvet)
if(spvet_runtime_licence)
  install(FILES ${spvet_runtime_licence} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/spvet
          RENAME NOTICE-mingw-w64)
endif()

if(NOT SPVET_LIBRARY_ONLY)
  spvet_install_target(spvet spvet)
  if(spvet_loads_extras)
    install(TARGETS spvet-pool DESTINATION ${CMAKE_INSTALL_LIBDIR}/spvet)
  endif()
  spvet_install_target(spvet-compat compat)
  if(TARGET spvet-preload)
    spvet_install_target(spvet-preload preload)
  endif()
  if(SPVET_INSTALL_SPIRV_VAL)
    foreach(name spirv-val spirv-as spirv-dis)
      if(WIN32) # where a link needs a privilege, and no ZIP holds one
        install(PROGRAMS $<TARGET_FILE:spvet> TYPE BIN RENAME ${name}.exe COMPONENT spirv-val)
      else()
        file(CREATE_LINK spvet ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} TYPE BIN COMPONENT spirv-val)
      endif()
    endforeach()
  endif()
  if(NOT WIN32 AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
    add_subdirectory(manual)
  endif()
endif()

if(TARGET VkLayer_spvet AND WIN32)
  # The loader searches no folder by itself, so the manifest lies beside the layer.
  install(TARGETS VkLayer_spvet DESTINATION ${CMAKE_INSTALL_BINDIR})
  install(FILES ${PROJECT_BINARY_DIR}/VkLayer_spvet.json TYPE BIN)
elseif(TARGET VkLayer_spvet)
  set(manifests vulkan/explicit_layer.d)
  file(RELATIVE_PATH library_path ${CMAKE_INSTALL_FULL_DATADIR}/${manifests}
       ${CMAKE_INSTALL_FULL_LIBDIR}/${CMAKE_SHARED_MODULE_PREFIX}VkLayer_spvet${CMAKE_SHARED_MODULE_SUFFIX})
  configure_file(${PROJECT_SOURCE_DIR}/library/layer/manifest.json.in VkLayer_spvet.json @ONLY)
  install(TARGETS VkLayer_spvet DESTINATION ${CMAKE_INSTALL_LIBDIR})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VkLayer_spvet.json
          DESTINATION ${CMAKE_INSTALL_DATADIR}/${manifests})
endif()

include(CMakePackageConfigHelpers)
# A later release keeps every interface of the earlier ones.
write_basic_package_version_file(spvetConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT spvetTargets NAMESPACE spvet:: DESTINATION ${package_folder})
install(FILES spvetConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/spvetConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/cmake/SpvetValidate.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(spvet.pc.in spvet.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/spvet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
  include(Packages.cmake)
endif()
