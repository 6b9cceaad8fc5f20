find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# A library, so that the corpus tests read flags exactly as the program does.
add_library(spvet_arguments STATIC cli/arguments.cpp)
target_link_libraries(spvet_arguments PUBLIC spvet_core PRIVATE CLI11::CLI11)
target_compile_definitions(spvet_arguments PRIVATE SPVET_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/arguments.cpp$")
add_executable(spvet ${cli_sources})
target_link_libraries(spvet PRIVATE spvet_arguments spvet_text fmt::fmt mimalloc
                                    nlohmann_json::nlohmann_json TBB::tbb)

file(GLOB compat_sources CONFIGURE_DEPENDS compat/*.cpp)
add_library(spvet-compat SHARED ${compat_sources})
target_link_libraries(spvet-compat PRIVATE spvet_core spvet_text)
target_compile_definitions(spvet-compat PRIVATE SPVET_VERSION="${PROJECT_VERSION}")
target_link_options(spvet-compat PRIVATE
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/compat/exports.map)
