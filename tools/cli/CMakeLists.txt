find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

# A library, so that the corpus tests read flags exactly as the program does.
set(argument_sources arguments.cpp manual.cpp printable.cpp settings.cpp suggestion.cpp)
add_library(spvet_arguments STATIC ${argument_sources})
target_link_libraries(spvet_arguments PUBLIC spvet_core PRIVATE spvet_text CLI11::CLI11)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${argument_sources} main.cpp)
# A library too, so that the Python package checks modules exactly as the program does.
add_library(spvet_cli STATIC ${sources})
# Each shared library slows the start. So fmt, toml++ and the C++ runtime are compiled in, and only
# the runs that repay them load mimalloc and the pool.
target_link_libraries(spvet_cli PUBLIC spvet_api spvet_arguments spvet_input spvet_text spvet_shim_reading
                                       fmt::fmt-header-only nlohmann_json::nlohmann_json
                                       $<TARGET_NAME_IF_EXISTS:spvet_transform>)
add_executable(spvet main.cpp)
target_link_libraries(spvet PRIVATE spvet_cli spvet_entry)
if(spvet_elf AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(spvet PRIVATE ${spvet_own_cxx_library} ${spvet_only_libc} LINKER:--gc-sections)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    # No libm: the C library has frexp and ldexp too, and only code that the linker drops rounds.
    target_link_options(spvet PRIVATE LINKER:--push-state,--no-as-needed,-lc,--pop-state
                                      LINKER:--wrap=fegetround,--wrap=fesetround)
  endif()
  if(SPVET_FIXED_ADDRESS) # Or each start copies all pages of the tables, to relocate their pointers.
    target_link_options(spvet PRIVATE -no-pie)
  endif()
endif()

set(mimalloc mimalloc)
if(spvet_loads_extras)
  include(extras/loaded.cmake)
else()
  if(TARGET mimalloc-static)
    set(mimalloc mimalloc-static)
  endif()
  target_sources(spvet_cli PRIVATE extras/linked.cpp)
  target_link_libraries(spvet_cli PRIVATE spvet-pool ${mimalloc})
endif()
target_include_directories(spvet_cli SYSTEM PRIVATE ${SPVET_XXHASH_DIR}
  $<TARGET_PROPERTY:${mimalloc},INTERFACE_INCLUDE_DIRECTORIES>
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(spvet_cli PRIVATE TOML_ENABLE_FORMATTERS=0)
include(page/embed.cmake)
add_executable(spvet::spvet ALIAS spvet)

foreach(target spvet_arguments spvet_cli spvet)
  target_compile_options(${target} PRIVATE ${spvet_glue_level})
endforeach()
