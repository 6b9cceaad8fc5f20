add_executable(spvet-bench-summaries main.cpp)
target_link_libraries(spvet-bench-summaries PRIVATE spvet_api spvet_input fmt::fmt)
target_compile_options(spvet-bench-summaries PRIVATE ${spvet_O1})
