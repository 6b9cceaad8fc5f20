# Finds a release of one of Khronos' header packages: an installed copy, else conda-forge's package
# where micromamba exists, else the pinned release.
include_guard()

find_program(SPVET_MICROMAMBA micromamba)

macro(spvet_search_headers)
  find_path(${variable} ${arg_FILE} ${ARGN} PATH_SUFFIXES ${arg_SUFFIXES}
            VALIDATOR ${arg_VALIDATOR} NO_CMAKE_FIND_ROOT_PATH DOC "${arg_DOC}")
endmacro()

# Sets the cache entry `variable` to the folder that holds FILE. VALIDATOR turns down a folder that
# is older than RELEASE. REPOSITORY is Khronos' name for the headers, and PACKAGE is conda-forge's.
function(spvet_find_headers variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FILE;VALIDATOR;RELEASE;REPOSITORY;PACKAGE;DOC" SUFFIXES)

  # find_path trusts the cache, which may date from when an older release would do.
  if(${variable})
    set(usable FALSE)
    if(EXISTS ${${variable}}/${arg_FILE})
      set(usable TRUE)
      cmake_language(CALL ${arg_VALIDATOR} usable ${${variable}})
    endif()
    if(NOT usable)
      message(WARNING "${variable} is ${${variable}}, which does not hold ${arg_REPOSITORY} "
                      "${arg_RELEASE} or later. Looking for another copy.")
      unset(${variable})
      unset(${variable} CACHE)
    endif()
  endif()

  spvet_search_headers(HINTS ENV VULKAN_SDK)

  if(NOT ${variable} AND SPVET_MICROMAMBA)
    set(prefix ${PROJECT_BINARY_DIR}/${arg_PACKAGE})
    message(STATUS "Installing ${arg_REPOSITORY} from conda-forge")
    execute_process(COMMAND ${SPVET_MICROMAMBA} create --quiet --yes --no-deps --prefix ${prefix}
                            --channel conda-forge "${arg_PACKAGE}>=${arg_RELEASE}")
    spvet_search_headers(PATHS ${prefix} NO_DEFAULT_PATH)
  endif()

  if(NOT ${variable})
    include(FetchContent)
    string(TOLOWER ${arg_REPOSITORY} content)
    string(REPLACE "-" "_" content ${content})
    # Only the files are needed, so SOURCE_SUBDIR points away from its CMake project.
    FetchContent_Declare(${content}
      GIT_REPOSITORY https://github.com/KhronosGroup/${arg_REPOSITORY}.git
      GIT_TAG vulkan-sdk-${arg_RELEASE}
      GIT_SHALLOW TRUE
      SOURCE_SUBDIR include)
    FetchContent_MakeAvailable(${content})
    spvet_search_headers(PATHS ${${content}_SOURCE_DIR} NO_DEFAULT_PATH REQUIRED)
  endif()

  message(STATUS "${arg_REPOSITORY}: ${${variable}}")
endfunction()
