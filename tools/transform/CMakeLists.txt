find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spvet_transform STATIC ${sources})
target_link_libraries(spvet_transform PUBLIC spvet_core PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(spvet_transform PRIVATE ${spvet_glue_level})
