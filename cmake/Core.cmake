# Builds the core, `engine` and `passes`, as the static library spvet_core.
#
# Its checks are small functions in many files, and a small module visits each only a few times. So
# a Release build with GCC first runs an instrumented copy on corpus/training and corpus/examples,
# then compiles with that profile and optimizes across files, once for all programs.

# A small module is bound by the instruction cache: inline, but do not unroll or copy loops. What
# the profile never ran is optimized for size. Nothing unwinds through the core.
set(spvet_tuning
    -O2 --param=max-inline-insns-auto=120 --param=inline-unit-growth=200
    --param=hot-bb-count-ws-permille=999 -fno-unroll-loops -fno-peel-loops -fno-split-loops
    -fno-unswitch-loops -fno-tracer -fno-tree-vectorize -fno-ipa-cp-clone -falign-jumps=1
    -falign-functions=8 -fno-plt -fno-asynchronous-unwind-tables)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # The C library picks the processor's widest stores.
  list(APPEND spvet_tuning -mstringop-strategy=libcall)
endif()
# The steps of the walk take in the checks of their opcodes.
set(spvet_walk ${PROJECT_SOURCE_DIR}/passes/walk/fast_paths.cpp)
set(spvet_walk_tuning --param=max-inline-insns-auto=300 --param=max-inline-insns-single=400)

# These expand every manifest, each in its own way, so they can share no parsed header.
set(spvet_expanding ${spvet_walk} ${PROJECT_SOURCE_DIR}/passes/registry.cpp)

function(spvet_core_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE spvet_headers)
  # The core runs inside other people's processes, so it uses no C++ runtime services.
  target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
endfunction()

function(spvet_train_core objects)
  set(profile ${PROJECT_BINARY_DIR}/profile)
  spvet_core_objects(spvet_instrumented ${ARGN})
  target_compile_options(spvet_instrumented PRIVATE ${spvet_tuning} -fprofile-generate)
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
  target_compile_options(${objects} PRIVATE ${spvet_tuning} -flto -fprofile-use -Wno-missing-profile)

  # ccache cannot see the profiles. A precompiled header halves the time instead.
  set_target_properties(spvet_instrumented ${objects} PROPERTIES CXX_COMPILER_LAUNCHER ""
                                                                 UNITY_BUILD OFF)
  set(common <algorithm> ${PROJECT_SOURCE_DIR}/passes/checker.h)
  target_precompile_headers(spvet_instrumented PRIVATE ${common})
  target_precompile_headers(${objects} PRIVATE ${common} ${profile}/trained.h)
  set_source_files_properties(${spvet_expanding} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

  foreach(source IN LISTS ARGN)
    # Both copies of a source must agree on the name of its profile.
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(MAKE_C_IDENTIFIER ${name} name)
    set(options -dumpdir ${profile}/ -dumpbase ${name})
    if(source STREQUAL spvet_walk)
      list(APPEND options ${spvet_walk_tuning}
           $<$<STREQUAL:$<TARGET_PROPERTY:NAME>,${objects}>:--include=${profile}/trained.h>)
    endif()
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "${options}")
  endforeach()
endfunction()

# Private names are unique only within a folder.
function(spvet_unite_folders objects)
  set_target_properties(${objects} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(REMOVE_ITEM ARGN ${spvet_expanding} ${PROJECT_SOURCE_DIR}/passes/walk/dispatch.cpp)
  list(FILTER ARGN EXCLUDE REGEX "/generated/engine/")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET name PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(spvet_add_core)
  spvet_core_objects(spvet_objects ${ARGN})
  set(objects $<TARGET_OBJECTS:spvet_objects>)
  add_library(spvet_small_core INTERFACE)
  if(SPVET_TUNE_CORE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release"
     AND NOT CMAKE_CROSSCOMPILING)
    spvet_train_core(spvet_objects ${ARGN})
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/core.o)
    add_custom_command(
      OUTPUT ${whole}
      COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib ${spvet_tuning} -fPIC -flto=auto
              -flinker-output=nolto-rel -ffunction-sections -fdata-sections
              "$<FILTER:${objects},EXCLUDE,\\.gch$>" -o ${whole}
      DEPENDS spvet_objects ${objects}
      COMMENT "Optimizing the core as a whole"
      COMMAND_EXPAND_LISTS VERBATIM)
    # libspvet.so has a limit on its size. Its own link drops what it never calls, and counts less
    # of the profile as hot.
    target_sources(spvet_small_core INTERFACE ${objects})
    target_link_options(spvet_small_core INTERFACE ${spvet_tuning} -flto=auto
                        --param=hot-bb-count-ws-permille=985)
    set(objects ${whole})
  else()
    spvet_unite_folders(spvet_objects ${ARGN})
    target_link_libraries(spvet_small_core INTERFACE spvet_core)
  endif()
  add_library(spvet_core STATIC ${objects})
  set_target_properties(spvet_core PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(spvet_core PUBLIC spvet_headers)
endfunction()
