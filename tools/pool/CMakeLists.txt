find_package(TBB REQUIRED)

if(spvet_loads_extras)
  add_library(spvet-pool MODULE pool.cpp)
  set_target_properties(spvet-pool PROPERTIES CXX_VISIBILITY_PRESET default)
  spvet_export_only(spvet-pool spvet_start_pool_*)
else()
  find_package(Threads REQUIRED) # which a static oneTBB names, but does not look for
  add_library(spvet-pool STATIC pool.cpp)
endif()
target_link_libraries(spvet-pool PRIVATE spvet_headers TBB::tbb)
target_compile_options(spvet-pool PRIVATE ${spvet_glue_level})
