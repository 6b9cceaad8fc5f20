# The extension module of the Python package. pyproject.toml builds the wheel from the component
# `python`.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(spvet_python NB_STATIC NOMINSIZE NOSTRIP NB_SUPPRESS_WARNINGS NB_DOMAIN spvet
                    ${sources})
set_target_properties(spvet_python PROPERTIES OUTPUT_NAME _native)
target_link_libraries(spvet_python PRIVATE spvet_cli)
# Python may come with an older C++ library than the compiler's, as conda's does. The unwinder
# stays the system's, which is the one that ends a thread.
target_link_options(spvet_python PRIVATE ${spvet_own_cxx_library})
spvet_export_only(spvet_python PyInit_*)
# Its sources are not held to our warnings.
set_target_properties(nanobind-static PROPERTIES COMPILE_WARNING_AS_ERROR OFF
                      EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ON)

if(SKBUILD)
  set(into_wheel COMPONENT python EXCLUDE_FROM_ALL)
  install(TARGETS spvet_python DESTINATION spvet ${into_wheel})
  install(TARGETS spvet DESTINATION ${SKBUILD_SCRIPTS_DIR} ${into_wheel})
  if(spvet_loads_extras)
    install(TARGETS spvet-pool DESTINATION ${SKBUILD_DATA_DIR}/${CMAKE_INSTALL_LIBDIR}/spvet
            ${into_wheel})
  endif()
endif()
