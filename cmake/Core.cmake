# Builds the core, `engine` and `passes`, as the static library spvet_core.
#
# Its checks are small functions in many files, and a small module visits each only a few times. So
# a Release build with GCC first runs an instrumented copy on corpus/training and corpus/examples,
# then compiles with that profile and optimizes across files, once for all programs.

function(spvet_core_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE spvet_headers)
  # The core runs inside other people's processes, so it uses no C++ runtime services.
  target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
endfunction()

function(spvet_train_core objects)
  set(profile ${PROJECT_BINARY_DIR}/profile)
  # Both copies of a source must agree on the name of its profile.
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(MAKE_C_IDENTIFIER ${name} name)
    set_source_files_properties(${source} PROPERTIES
                                COMPILE_OPTIONS "-dumpdir;${profile}/;-dumpbase;${name}")
  endforeach()

  spvet_core_objects(spvet_instrumented ${ARGN})
  target_compile_options(spvet_instrumented PRIVATE -fprofile-generate)
  add_executable(spvet-train ${PROJECT_SOURCE_DIR}/tools/train/main.cpp)
  target_link_libraries(spvet-train PRIVATE spvet_instrumented spvet_headers)
  target_link_options(spvet-train PRIVATE -fprofile-generate)

  file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/examples/*.spv
       ${PROJECT_SOURCE_DIR}/corpus/training/*.spv)
  # Every source includes the empty trained.h, and so follows a new profile.
  add_custom_command(
    OUTPUT ${profile}/trained.h
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${profile}
    COMMAND spvet-train ${modules}
    COMMAND ${CMAKE_COMMAND} -E touch ${profile}/trained.h
    DEPENDS spvet-train ${modules}
    COMMENT "Profiling the core")
  add_custom_target(spvet_profile DEPENDS ${profile}/trained.h)
  add_dependencies(${objects} spvet_profile)
  target_compile_options(${objects} PRIVATE -flto -fprofile-use -fprofile-partial-training
                                            -Wno-missing-profile -include ${profile}/trained.h)
  # ccache cannot see the profiles.
  set_target_properties(spvet_instrumented ${objects} PROPERTIES CXX_COMPILER_LAUNCHER "")
endfunction()

function(spvet_add_core)
  spvet_core_objects(spvet_objects ${ARGN})
  set(objects $<TARGET_OBJECTS:spvet_objects>)
  if(SPVET_TUNE_CORE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release"
     AND NOT CMAKE_CROSSCOMPILING)
    spvet_train_core(spvet_objects ${ARGN})
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/core.o)
    add_custom_command(
      OUTPUT ${whole}
      COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -O3 -fPIC -flto=auto -flinker-output=nolto-rel
              ${objects} -o ${whole}
      DEPENDS spvet_objects ${objects}
      COMMENT "Optimizing the core as a whole"
      COMMAND_EXPAND_LISTS)
    set(objects ${whole})
  endif()
  add_library(spvet_core STATIC ${objects})
  set_target_properties(spvet_core PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(spvet_core PUBLIC spvet_headers)
endfunction()
