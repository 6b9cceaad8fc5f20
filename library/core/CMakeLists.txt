find_path(SPVET_XXHASH_DIR xxhash.h REQUIRED DOC "The folder of xxhash.h")

# Whatever a verdict can depend on.
file(GLOB_RECURSE fingerprinted CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/*
     ${PROJECT_SOURCE_DIR}/passes/*)
list(FILTER fingerprinted INCLUDE REGEX "\\.(cpp|h|inc)$")
file(GLOB more CONFIGURE_DEPENDS *.cpp *.h ${SPVET_GRAMMAR_DIR}/*.grammar.json
     ${PROJECT_SOURCE_DIR}/tools/tablegen/*.py ${PROJECT_SOURCE_DIR}/tools/tablegen/*.json)
list(APPEND fingerprinted ${more} ${SPVET_VULKAN_XML})
list(JOIN fingerprinted "\n" lines)
set(list ${CMAKE_CURRENT_BINARY_DIR}/fingerprinted.txt)
set(fingerprint ${CMAKE_CURRENT_BINARY_DIR}/fingerprint.cpp)
file(CONFIGURE OUTPUT ${list} CONTENT "@lines@\n" @ONLY)
add_custom_command(
  OUTPUT ${fingerprint}
  COMMAND ${CMAKE_COMMAND} -DLIST=${list} -DOUTPUT=${fingerprint} -P
          ${CMAKE_CURRENT_SOURCE_DIR}/fingerprint.cmake
  DEPENDS ${list} ${fingerprinted} fingerprint.cmake
  COMMENT "Fingerprinting the rules"
  VERBATIM)

add_library(spvet_public_headers INTERFACE)
target_include_directories(spvet_public_headers INTERFACE ${PROJECT_SOURCE_DIR}/include)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
function(spvet_api_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE spvet_headers spvet_public_headers)
  target_include_directories(${name} SYSTEM PRIVATE ${SPVET_XXHASH_DIR})
  target_compile_definitions(${name} PRIVATE SPVET_VERSION="${PROJECT_VERSION}")
  target_compile_options(${name} PRIVATE ${spvet_no_cxx_runtime})
endfunction()
spvet_api_objects(spvet_fingerprint ${fingerprint})
# Hidden, so that a driver that links the static library does not export it.
spvet_api_objects(spvet_hidden ${sources})
spvet_api_objects(spvet_exported ${sources})
target_compile_definitions(spvet_exported PRIVATE SPVET_API=${spvet_export})
# The linter has spvet_hidden for these sources, and leaves generated ones alone.
set_target_properties(spvet_exported spvet_fingerprint PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
set(hidden $<TARGET_OBJECTS:spvet_hidden> $<TARGET_OBJECTS:spvet_fingerprint>)

add_library(spvet_shared SHARED $<TARGET_OBJECTS:spvet_exported> $<TARGET_OBJECTS:spvet_fingerprint>)
target_link_libraries(spvet_shared PRIVATE spvet_core)
target_link_options(spvet_shared PRIVATE ${spvet_only_libc})
spvet_export_only(spvet_shared spvet_*)
set_target_properties(spvet_shared PROPERTIES SOVERSION 1)

if(NOT spvet_elf)
  # The names in namespace spvet stay global.
  add_library(spvet_static STATIC ${hidden} $<TARGET_OBJECTS:spvet_objects>)
else()
  # One object in which only the interface is global, so that no symbol can clash with the host's.
  # objcopy cannot make a unique symbol local until it is weak.
  set(whole ${CMAKE_CURRENT_BINARY_DIR}/spvet.o)
  # Under Clang, CMAKE_LINKER is lld wherever that is installed, which cannot dissolve groups.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-prog-name=ld OUTPUT_VARIABLE linker
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_custom_command(
    OUTPUT ${whole}
    COMMAND ${linker} -r --force-group-allocation ${hidden} $<TARGET_FILE:spvet_core> -o ${whole}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --weaken-symbol=_Z* ${whole}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=spvet_* ${whole}
    DEPENDS spvet_hidden spvet_fingerprint ${hidden} spvet_core
    COMMENT "Linking the static library's object"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(spvet_static STATIC ${whole})
endif()
set_target_properties(spvet_static PROPERTIES LINKER_LANGUAGE C
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

foreach(kind static shared)
  target_link_libraries(spvet_${kind} INTERFACE $<BUILD_INTERFACE:spvet_public_headers>)
  set_target_properties(spvet_${kind} PROPERTIES OUTPUT_NAME spvet)
  add_library(spvet::${kind} ALIAS spvet_${kind})
endforeach()
if(MSVC)
  # spvet.lib is the import library of the DLL.
  set_target_properties(spvet_static PROPERTIES OUTPUT_NAME spvet-static)
endif()

# For spvet's own tools: the same interface on the core that they share, and internal/.
file(GLOB internal_sources CONFIGURE_DEPENDS internal/*.cpp)
add_library(spvet_api STATIC EXCLUDE_FROM_ALL ${hidden} ${internal_sources})
target_link_libraries(spvet_api PUBLIC spvet_core spvet_public_headers
                                       $<TARGET_NAME_IF_EXISTS:spvet_platform>)
