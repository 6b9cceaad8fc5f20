# For test projects that hold spvet as an unoptimized subproject, where parsing takes most of the
# time. ccache cannot reuse what is compiled so.
target_precompile_headers(spvet_objects PRIVATE <algorithm> ${spvet_SOURCE_DIR}/passes/checker.h)
set_target_properties(spvet_objects PROPERTIES CXX_COMPILER_LAUNCHER "")
set_source_files_properties(
  ${spvet_SOURCE_DIR}/passes/walk/fast_paths.cpp ${spvet_SOURCE_DIR}/passes/registry.cpp
  TARGET_DIRECTORY spvet_objects PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
