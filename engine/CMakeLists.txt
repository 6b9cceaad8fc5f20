find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(generated ${PROJECT_BINARY_DIR}/generated/engine)
set(generated_sources ${generated}/grammar/tables.cpp ${generated}/device/tables.cpp)
file(GLOB generator CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/tools/tablegen/*.py ${PROJECT_SOURCE_DIR}/tools/tablegen/*.json)
file(GLOB grammars ${SPVET_GRAMMAR_DIR}/*.grammar.json)
add_custom_command(
  OUTPUT ${generated}/grammar/enums.h ${generated}/grammar/common_shapes.h
         ${generated}/device/keys.h ${generated_sources}
  COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tools/tablegen/main.py
          ${SPVET_GRAMMAR_DIR} ${SPVET_VULKAN_XML} ${generated}
  DEPENDS ${generator} ${grammars} ${SPVET_VULKAN_XML}
  COMMENT "Generating the tables of the grammar and of devices")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB text_sources CONFIGURE_DEPENDS text/*.cpp)
list(REMOVE_ITEM sources ${text_sources})

add_library(spvet_headers INTERFACE ${generated}/grammar/enums.h)
target_include_directories(spvet_headers INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(spvet_headers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/generated)

set(spvet_engine_sources ${sources} ${generated_sources} PARENT_SCOPE)

# Assembly text uses the standard containers, so it stays out of the core.
add_library(spvet_text STATIC ${text_sources})
target_link_libraries(spvet_text PUBLIC spvet_core)
# Under the sanitizers, the long tests spend much of their time making their modules and messages.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_options(spvet_text PRIVATE ${spvet_O1})
endif()
