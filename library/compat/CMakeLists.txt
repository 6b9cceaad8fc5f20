file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spvet-compat SHARED ${sources})
target_link_libraries(spvet-compat PRIVATE spvet_api spvet_text)
target_compile_definitions(spvet-compat PRIVATE SPVET_VERSION="${PROJECT_VERSION}")
target_link_options(spvet-compat PRIVATE
                    LINKER:--gc-sections LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_library(spvet::compat ALIAS spvet-compat)
