# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SPVET_WARNINGS_AS_ERRORS})
# Parsing headers is most of the time, so a target's sources compile as one unit. A source with
# options of its own stays apart.
set(CMAKE_UNITY_BUILD ${SPVET_UNITY_BUILD})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Whatever a parent chose, libspvet.a is linked from machine code.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
foreach(type DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_${type} OFF)
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
endif()

find_program(SPVET_CCACHE ccache)
if(SPVET_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With these, checkouts in different folders share their cache entries, and a miss does not run
  # the preprocessor twice.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 ${SPVET_CCACHE})
endif()
