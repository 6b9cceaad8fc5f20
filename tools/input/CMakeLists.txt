find_package(nlohmann_json REQUIRED)
# Profiles are large, and this parser is several times faster.
find_path(SPVET_RAPIDJSON_DIR rapidjson/reader.h REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)  # where there is one: each shared library slows the start
find_package(ZLIB REQUIRED)

# Readers of everything that is not a plain binary module. They take bytes and open no files.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spvet_input STATIC ${sources})
target_link_libraries(spvet_input PUBLIC spvet_text PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_include_directories(spvet_input SYSTEM PRIVATE ${SPVET_RAPIDJSON_DIR})
set_source_files_properties(fossilize_payload.cpp PROPERTIES COMPILE_OPTIONS "${spvet_glue_level}")
