# Compiles GLSL with glslang, and validates whatever changed.
cmake_minimum_required(VERSION 3.25)
project(shaders NONE)

# Or copy the file into your project.
set(SPVET_CMAKE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../../cmake CACHE PATH "Holds SpvetValidate.cmake")
include(${SPVET_CMAKE_DIR}/SpvetValidate.cmake)
find_program(GLSLANG NAMES glslang glslangValidator REQUIRED)

foreach(name lights.frag quad.vert)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/shaders/${name})
  set(module ${CMAKE_CURRENT_BINARY_DIR}/${name}.spv)
  add_custom_command(
    OUTPUT ${module}
    COMMAND ${GLSLANG} --quiet --target-env vulkan1.2 -g ${source} -o ${module}
    DEPENDS ${source}
    VERBATIM)
  list(APPEND modules ${module})
endforeach()

spvet_validate_shaders(shaders ALL SHADERS ${modules} CONFIG spvet.toml)
