find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

# A library, so that the corpus tests read flags exactly as the program does.
add_library(spvet_arguments STATIC arguments.cpp)
target_link_libraries(spvet_arguments PUBLIC spvet_core PRIVATE CLI11::CLI11)
target_compile_definitions(spvet_arguments PRIVATE SPVET_VERSION="${PROJECT_VERSION}")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/arguments.cpp$")
add_executable(spvet ${sources})
target_link_libraries(spvet PRIVATE spvet_arguments spvet_text fmt::fmt mimalloc
                                    nlohmann_json::nlohmann_json TBB::tbb
                                    $<TARGET_NAME_IF_EXISTS:spvet_transform>)
