# Uses an installed spvet. The test supplies the sources and the shader.
cmake_minimum_required(VERSION 3.25)
project(consumer C)

find_package(spvet 999 QUIET)
if(spvet_FOUND)
  message(FATAL_ERROR "spvet ${spvet_VERSION} passed for a later release")
endif()
find_package(spvet 0.1 REQUIRED)

foreach(kind static shared)
  add_executable(check_${kind} check.c)
  target_link_libraries(check_${kind} PRIVATE spvet::${kind})
endforeach()
add_executable(caller caller.c)
target_link_libraries(caller PRIVATE spvet::compat)

add_custom_target(version ALL COMMAND spvet::spvet --version)
spvet_validate_shaders(shaders ALL SHADERS shader.spv TARGET_ENV vulkan1.3)
