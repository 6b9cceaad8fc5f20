# Builds the core, `engine` and `passes`, as the static library spvet_core.
#
# Its checks are small functions in many files, and a small module visits each only a few times. So
# a Release build with GCC first runs an instrumented copy on corpus/training and corpus/examples,
# then compiles with that profile and optimizes across files, once for all programs.

# A small module is bound by the instruction cache: inline, but do not unroll or copy loops. What
# the profile never ran is optimized for size.
set(spvet_tuning
    -O2 --param=max-inline-insns-auto=120 --param=inline-unit-growth=200
    --param=hot-bb-count-ws-permille=999 -fno-unroll-loops -fno-peel-loops -fno-split-loops
    -fno-unswitch-loops -fno-tracer -fno-tree-vectorize -fno-tree-slp-vectorize -fno-ipa-cp-clone
    -falign-jumps=1 -falign-functions=8 -fno-plt)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # The C library picks the processor's widest stores.
  list(APPEND spvet_tuning -mstringop-strategy=libcall)
  # Or each rule and each VUID would be padded to 32 bytes.
  list(APPEND spvet_tuning -malign-data=abi)
endif()
set(spvet_profile ${PROJECT_BINARY_DIR}/profile)
# The steps of the walk take in the checks of their opcodes.
set(spvet_walk ${PROJECT_SOURCE_DIR}/passes/framework/walk/fast_paths.cpp)
set(spvet_walk_tuning --param=max-inline-insns-auto=300 --param=max-inline-insns-single=400)

# The source's folder, since private names are unique only there. The walk and the registry expand
# every manifest, each in its own way, and so are units of their own.
function(spvet_unit_of result source)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
  if(source MATCHES "/generated/engine/")
    set(name generated)
  elseif(NOT name MATCHES "^passes/framework/(walk/|registry)")
    cmake_path(GET name PARENT_PATH name)
  endif()
  string(MAKE_C_IDENTIFIER ${name} name)
  set(${result} ${name} PARENT_SCOPE)
endfunction()

function(spvet_core_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE spvet_headers)
  # The core runs inside other people's processes, so it uses no C++ runtime services.
  target_compile_options(${name} PRIVATE ${spvet_no_cxx_runtime})
endfunction()

# Both copies of a unit must agree on the name of its profile, and CMake's own units cannot be given
# options. So this writes them.
function(spvet_write_units result)
  set(units)
  foreach(source IN LISTS ARGN)
    spvet_unit_of(unit ${source})
    list(APPEND units ${unit})
    string(APPEND text_of_${unit} "#include \"${source}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  spvet_unit_of(walk ${spvet_walk})
  set(files)
  foreach(unit IN LISTS units)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/units/${unit}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text_of_${unit}}" @ONLY)
    set(options -dumpdir ${spvet_profile}/ -dumpbase ${unit})
    if(unit STREQUAL walk)
      list(APPEND options ${spvet_walk_tuning})
    endif()
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${options}")
    list(APPEND files ${file})
  endforeach()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

function(spvet_add_trained_objects objects)
  spvet_write_units(units ${ARGN})
  spvet_core_objects(spvet_instrumented ${units})
  target_compile_options(spvet_instrumented PRIVATE ${spvet_tuning} -fprofile-generate)
  add_executable(spvet-train ${PROJECT_SOURCE_DIR}/tools/train/main.cpp)
  target_link_libraries(spvet-train PRIVATE spvet_instrumented spvet_headers)
  target_link_options(spvet-train PRIVATE -fprofile-generate)

  file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/examples/*.spv
       ${PROJECT_SOURCE_DIR}/corpus/training/*.spv)
  # Every source includes the empty trained.h, and so follows a new profile.
  add_custom_command(
    OUTPUT ${spvet_profile}/trained.h
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${spvet_profile}
    COMMAND spvet-train ${modules}
    COMMAND ${CMAKE_COMMAND} -E touch ${spvet_profile}/trained.h
    DEPENDS spvet-train ${modules}
    COMMENT "Profiling the core")
  add_custom_target(spvet_profile DEPENDS ${spvet_profile}/trained.h)
  spvet_core_objects(${objects} ${units})
  add_dependencies(${objects} spvet_profile)
  target_compile_options(${objects} PRIVATE ${spvet_tuning} -flto -fprofile-use -Wno-missing-profile
                                            --include=${spvet_profile}/trained.h)
  # ccache cannot see the profiles.
  set_target_properties(spvet_instrumented ${objects} PROPERTIES CXX_COMPILER_LAUNCHER ""
                                                                 UNITY_BUILD OFF)
endfunction()

function(spvet_add_plain_objects objects)
  spvet_core_objects(${objects} ${ARGN})
  set_target_properties(${objects} PROPERTIES UNITY_BUILD_MODE GROUP)
  list(FILTER ARGN EXCLUDE REGEX "/generated/engine/")
  foreach(source IN LISTS ARGN)
    spvet_unit_of(unit ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

function(spvet_add_core)
  set(objects $<TARGET_OBJECTS:spvet_objects>)
  if(SPVET_TUNE_CORE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release"
     AND NOT CMAKE_CROSSCOMPILING AND spvet_elf)
    spvet_add_trained_objects(spvet_objects ${ARGN})
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/core.o)
    add_custom_command(
      OUTPUT ${whole}
      COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib ${spvet_tuning} -fPIC -flto=auto
              $<$<BOOL:${SPVET_WARNINGS_AS_ERRORS}>:-Werror=odr>
              -flinker-output=nolto-rel -ffunction-sections -fdata-sections ${objects} -o ${whole}
      DEPENDS spvet_objects ${objects}
      COMMENT "Optimizing the core as a whole"
      COMMAND_EXPAND_LISTS VERBATIM)
    set(objects ${whole})
  else()
    spvet_add_plain_objects(spvet_objects ${ARGN})
  endif()
  add_library(spvet_core STATIC ${objects})
  set_target_properties(spvet_core PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(spvet_core PUBLIC spvet_headers)
endfunction()
