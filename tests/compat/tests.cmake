spvet_test(compat spvet-compat spvet_public_headers test_support)

add_executable(compat_caller compat/caller.c)
target_link_libraries(compat_caller PRIVATE spvet-compat)
add_test(NAME compat_caller COMMAND compat_caller)

# scripts/test installs SPIRV-Tools and its real clients here.
set(reference ${PROJECT_SOURCE_DIR}/.cache/spirv-tools-2026.4)
file(GLOB reference_glslc CONFIGURE_DEPENDS ${reference}/bin/glslc)
if(NOT reference_glslc OR NOT TARGET spvet-preload)
  return()
endif()

add_test(NAME compat.text COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/scripts/compare_text.py
         ${reference}/bin ${PROJECT_SOURCE_DIR}/corpus/training --spvet $<TARGET_FILE:spvet>)

set(clients ${CMAKE_CURRENT_BINARY_DIR}/compat_clients)
add_custom_target(compat_clients)

# Links the client's object with those libraries, in that order, as CLIENT.WAY.
function(spvet_client client way)
  set(target compat_${client}_${way})
  if(way STREQUAL plugin)
    add_library(${target} MODULE)
  else()
    add_executable(${target})
  endif()
  target_link_libraries(${target} PRIVATE compat_${client} ${ARGN})
  # SPIRV-Tools finds its own C++ library, which is newer than the linker's, only at run time.
  target_link_options(${target} PRIVATE LINKER:--no-as-needed,--allow-shlib-undefined)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${client}.${way} PREFIX "" SUFFIX ""
                        RUNTIME_OUTPUT_DIRECTORY ${clients} LIBRARY_OUTPUT_DIRECTORY ${clients})
  add_dependencies(compat_clients ${target})
endfunction()

set(tools ${reference}/lib/libSPIRV-Tools.so)
set(tools_opt ${reference}/lib/libSPIRV-Tools-opt.so)
add_library(compat_c OBJECT compat/clients/client.c)
add_library(compat_cpp OBJECT compat/clients/client.cpp)
add_library(compat_optimizer OBJECT compat/clients/optimizer.cpp)
foreach(client c cpp optimizer)
  target_include_directories(compat_${client} SYSTEM PRIVATE ${reference}/include)
  target_compile_options(compat_${client} PRIVATE ${spvet_O0})
  if(client STREQUAL optimizer)
    set(original ${tools_opt} ${tools})
    spvet_client(${client} plugin ${original})
  else()
    set(original ${tools})
    spvet_client(${client} alone spvet-compat)
  endif()
  spvet_client(${client} original ${original})
  spvet_client(${client} compat_first spvet-compat ${original})
  spvet_client(${client} compat_last ${original} spvet-compat)
  spvet_client(${client} preload_first spvet-preload ${original})
endforeach()

set(suites Linked)
# Another program cannot load a library that needs a sanitizer's run time.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  list(APPEND suites Preloaded)
endif()
add_test(NAME compat.drop_in
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/drop_in_test.py ${suites})
set_tests_properties(compat.drop_in PROPERTIES ENVIRONMENT
  "SPVET_BUILD=${PROJECT_BINARY_DIR};SPVET_CLIENTS=${clients};SPVET_REFERENCE=${reference}")
