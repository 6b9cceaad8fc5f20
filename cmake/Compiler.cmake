# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SPVET_WARNINGS_AS_ERRORS})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_program(SPVET_CCACHE ccache)
if(SPVET_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, checkouts in different folders share their cache entries.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${SPVET_CCACHE})
endif()

# Table rows leave out the trailing fields they do not need.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

# The core runs inside other people's processes, so it uses no C++ runtime services.
set(spvet_core_options -fno-exceptions -fno-rtti -fno-threadsafe-statics)

# Hooks are small functions in many files, and much of the speed comes from inlining them into
# the walk. With GCC the core is optimized as a whole once, not again for every program.
if(SPVET_WHOLE_CORE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(spvet_prelink TRUE)
  list(APPEND spvet_core_options -flto)
endif()

function(spvet_core_part name)
  add_library(${name} OBJECT ${ARGN})
  target_compile_options(${name} PRIVATE ${spvet_core_options})
endfunction()

# A static library of the object libraries that follow its name.
function(spvet_core_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)
  if(spvet_prelink)
    set(whole ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    add_custom_command(
      OUTPUT ${whole}
      COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -O3 -fPIC -flto=auto -flinker-output=nolto-rel
              ${objects} -o ${whole}
      DEPENDS ${ARGN} ${objects}
      COMMENT "Optimizing the core as a whole"
      COMMAND_EXPAND_LISTS)
    set(objects ${whole})
  endif()
  add_library(${name} STATIC ${objects})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PUBLIC spvet_headers)
endfunction()
