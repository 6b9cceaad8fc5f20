if(SPVET_LIBRARY_ONLY)
  add_subdirectory(core)
  return()
endif()

foreach(folder platform core compat layer)
  add_subdirectory(${folder})
endforeach()
