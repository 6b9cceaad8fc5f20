# Sets SPVET_GRAMMAR_DIR to the JSON grammars of SPIRV-Headers.
include(${CMAKE_CURRENT_LIST_DIR}/KhronosHeaders.cmake)

# The package's CMake version does not follow its releases, so look for what 1.4.350.0 added.
function(spvet_grammar_is_recent result folder)
  file(STRINGS ${folder}/spirv.core.grammar.json marker REGEX "\"OpConstantDataKHR\"")
  if(NOT marker OR NOT EXISTS ${folder}/extinst.nonsemantic.shader.debuginfo.grammar.json)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

spvet_find_headers(SPVET_GRAMMAR_DIR
  REPOSITORY SPIRV-Headers PACKAGE spirv-headers RELEASE 1.4.350.0
  FILE spirv.core.grammar.json SUFFIXES spirv/unified1 include/spirv/unified1
  VALIDATOR spvet_grammar_is_recent
  DOC "The folder of SPIRV-Headers' spirv.core.grammar.json")
