# The page of --format html, as strings. MSVC takes 16 KB in each.
foreach(kind html css js)
  file(READ ${CMAKE_CURRENT_LIST_DIR}/page.${kind} page_${kind})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page.${kind})
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/parts.h.in generated/tools/cli/page/parts.h @ONLY)
target_include_directories(spvet_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
