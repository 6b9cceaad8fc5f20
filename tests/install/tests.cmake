# Only a Release build is shipped: others may need a sanitizer's run time in every consumer.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" OR NOT PROJECT_IS_TOP_LEVEL OR NOT SPVET_INSTALL)
  return()
endif()

foreach(topic prefix shells packages subproject toolchains)
  add_test(NAME install.${topic}
           COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/${topic}_test.py)
  set_tests_properties(install.${topic} PROPERTIES ENVIRONMENT SPVET_BUILD=${PROJECT_BINARY_DIR})
endforeach()
# The longest test starts first.
set_tests_properties(install.subproject PROPERTIES COST 100)
# Each install rewrites the build's install_manifest.txt.
set_tests_properties(install.prefix install.shells install.packages
                     PROPERTIES RESOURCE_LOCK install_manifest)
