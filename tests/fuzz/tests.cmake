find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)

# Only these of the command line's files put a diagnostic into words.
set(describer declared_name.cpp describer.cpp engine.cpp lasting_words.cpp layout_advice.cpp
              locator.cpp saved_text.cpp source_root.cpp)
list(TRANSFORM describer PREPEND ${PROJECT_SOURCE_DIR}/tools/cli/)
add_library(fuzz_describer OBJECT ${describer})
target_link_libraries(fuzz_describer PUBLIC spvet_api spvet_arguments PRIVATE fmt::fmt-header-only)
set_target_properties(fuzz_describer PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(fuzz_targets STATIC fuzz/mutator.cpp fuzz/profile_target.cpp fuzz/reader_targets.cpp
                                fuzz/archive_pipelines_target.cpp fuzz/pipeline_lines_target.cpp
                                fuzz/summary_target.cpp
                                fuzz/validator_target.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support PRIVATE fuzz_describer spvet_input ZLIB::ZLIB)

# Other presets only give the linter its flags.
add_executable(spvet-fuzz EXCLUDE_FROM_ALL fuzz/libfuzzer.cpp)
target_link_libraries(spvet-fuzz PRIVATE fuzz_targets)
target_link_options(spvet-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(spvet-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(SPVET_LIBFUZZER)
  # Only what is under test should steer the fuzzer, and the rest compiles sooner so.
  foreach(target fuzz_targets spvet-fuzz spvet_arguments test_support)
    target_compile_options(${target} PRIVATE -fno-sanitize=all)
  endforeach()
  target_compile_options(spvet_arguments PRIVATE ${spvet_O0})
else()
  target_compile_options(fuzz_describer PRIVATE ${spvet_O0})
  target_compile_options(fuzz_targets PRIVATE ${spvet_O0})
endif()
