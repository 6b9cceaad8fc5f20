find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)

# A library, so that the corpus tests read flags exactly as the program does.
set(argument_sources arguments.cpp manual.cpp printable.cpp settings.cpp suggestion.cpp)
add_library(spvet_arguments STATIC ${argument_sources})
target_link_libraries(spvet_arguments PUBLIC spvet_core PRIVATE spvet_text CLI11::CLI11)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources ${argument_sources})
add_executable(spvet ${sources})
# Each shared library slows the start, so fmt and toml++ are compiled in.
target_link_libraries(spvet PRIVATE spvet_api spvet_arguments spvet_input spvet_text
                                    fmt::fmt-header-only mimalloc nlohmann_json::nlohmann_json
                                    TBB::tbb $<TARGET_NAME_IF_EXISTS:spvet_transform>)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # With these first, mimalloc serves only the core. As the program's malloc too, it would touch
  # fresh pages for each size of object, which a run on one shader cannot repay.
  target_link_options(spvet PRIVATE LINKER:--push-state,--no-as-needed,-lstdc++,-lc,--pop-state)
endif()
target_include_directories(spvet SYSTEM PRIVATE ${SPVET_XXHASH_DIR}
  $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(spvet PRIVATE TOML_ENABLE_FORMATTERS=0)
add_executable(spvet::spvet ALIAS spvet)

target_compile_options(spvet_arguments PRIVATE ${spvet_glue_level})
target_compile_options(spvet PRIVATE ${spvet_glue_level})
