# Sets SPVET_GRAMMAR_DIR to the JSON grammars of SPIRV-Headers 1.4.350.0 or later: an installed
# copy, else conda-forge's package where micromamba exists, else the pinned release.

set(spvet_headers_release 1.4.350.0)

# The package's CMake version does not follow its releases, so look for what 1.4.350.0 added.
function(spvet_grammar_is_recent result folder)
  file(STRINGS ${folder}/spirv.core.grammar.json marker REGEX "\"OpConstantDataKHR\"")
  if(NOT marker OR NOT EXISTS ${folder}/extinst.nonsemantic.shader.debuginfo.grammar.json)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

macro(spvet_find_grammar)
  find_path(SPVET_GRAMMAR_DIR spirv.core.grammar.json ${ARGN}
            PATH_SUFFIXES spirv/unified1 include/spirv/unified1
            VALIDATOR spvet_grammar_is_recent NO_CMAKE_FIND_ROOT_PATH
            DOC "The folder of SPIRV-Headers' spirv.core.grammar.json")
endmacro()

spvet_find_grammar(HINTS ENV VULKAN_SDK)

find_program(SPVET_MICROMAMBA micromamba)
if(NOT SPVET_GRAMMAR_DIR AND SPVET_MICROMAMBA)
  set(prefix ${PROJECT_BINARY_DIR}/spirv-headers)
  message(STATUS "Installing SPIRV-Headers from conda-forge")
  execute_process(COMMAND ${SPVET_MICROMAMBA} create --quiet --yes --no-deps --prefix ${prefix}
                          --channel conda-forge "spirv-headers>=${spvet_headers_release}")
  spvet_find_grammar(PATHS ${prefix} NO_DEFAULT_PATH)
endif()

if(NOT SPVET_GRAMMAR_DIR)
  include(FetchContent)
  # Only the JSON files are needed, so SOURCE_SUBDIR points away from its CMake project.
  FetchContent_Declare(spirv_headers
    GIT_REPOSITORY https://github.com/KhronosGroup/SPIRV-Headers.git
    GIT_TAG vulkan-sdk-${spvet_headers_release}
    GIT_SHALLOW TRUE
    SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(spirv_headers)
  spvet_find_grammar(PATHS ${spirv_headers_SOURCE_DIR} NO_DEFAULT_PATH REQUIRED)
endif()

message(STATUS "SPIR-V grammar: ${SPVET_GRAMMAR_DIR}")
