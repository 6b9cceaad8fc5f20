find_package(TBB REQUIRED)

add_library(spvet-pool MODULE pool.cpp)
target_link_libraries(spvet-pool PRIVATE spvet_headers TBB::tbb)
target_compile_options(spvet-pool PRIVATE ${spvet_glue_level})
set_target_properties(spvet-pool PROPERTIES CXX_VISIBILITY_PRESET default)
spvet_export_only(spvet-pool spvet_start_pool_*)
