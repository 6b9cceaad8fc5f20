# Every call to the operating system that standard C++ has no word for. The core makes none.
if(WIN32)
  set(systems windows)
elseif(APPLE)
  set(systems posix macos)
else()
  set(systems posix linux)
endif()
list(TRANSFORM systems APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
set(entry ${sources})
list(FILTER entry INCLUDE REGEX "/entry\\.cpp$")
list(REMOVE_ITEM sources ${entry})

add_library(spvet_platform STATIC ${sources})
target_link_libraries(spvet_platform PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(spvet_platform PUBLIC ${PROJECT_SOURCE_DIR})

# For a program that defines program_main.
add_library(spvet_entry OBJECT ${entry})
target_link_libraries(spvet_entry PUBLIC spvet_platform)

if(MINGW)
  enable_language(RC)
  target_sources(spvet_entry PRIVATE windows/program.rc)
  set_source_files_properties(windows/program.rc PROPERTIES OBJECT_DEPENDS
                              ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest)
  target_link_options(spvet_entry INTERFACE -municode)

  # std::codecvt<wchar_t, char, int>::do_in, which windows/gnu/utf8_paths.cpp replaces.
  set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
  target_sources(spvet_platform PRIVATE windows/gnu/utf8_paths.cpp)
  target_compile_definitions(spvet_platform PRIVATE SPVET_WIDEN=__wrap_${widen})
  target_link_options(spvet_platform INTERFACE LINKER:--wrap=${widen},--undefined=__wrap_${widen})
elseif(WIN32)
  target_sources(spvet_entry INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest)
endif()
