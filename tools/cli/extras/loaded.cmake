target_sources(spvet_cli PRIVATE extras/loaded.cpp)

# Beside the program in a build, and else where it is installed.
add_dependencies(spvet spvet-pool)
set(pool ${CMAKE_SHARED_MODULE_PREFIX}spvet-pool${CMAKE_SHARED_MODULE_SUFFIX})
set(pool_folder .)
if(SPVET_INSTALL)
  file(RELATIVE_PATH pool_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/spvet)
endif()
set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
set(pool_places "\"${origin}/${pool}\",\"${origin}/${pool_folder}/${pool}\"")
set(mimalloc_places "\"$<TARGET_SONAME_FILE_NAME:mimalloc>\"")
if(SPVET_THREAD_SANITIZER) # which cannot see how they hand memory from one thread to another
  set(pool_places "")
  set(mimalloc_places "")
endif()
file(GENERATE OUTPUT include/library_places.h CONTENT "#define SPVET_POOL_PLACES ${pool_places}
#define SPVET_MIMALLOC_PLACES ${mimalloc_places}\n")
target_include_directories(spvet_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
