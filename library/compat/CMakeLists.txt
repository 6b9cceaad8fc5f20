# What both libraries hold.
file(GLOB sources CONFIGURE_DEPENDS validation/*.cpp)
add_library(spvet_shim_validation OBJECT ${sources})
target_link_libraries(spvet_shim_validation PUBLIC spvet_api spvet_text)

# The program's stand-ins for spirv-as and spirv-dis share it, for their exit statuses.
file(GLOB sources CONFIGURE_DEPENDS reading/*.cpp)
add_library(spvet_shim_reading STATIC ${sources})
target_link_libraries(spvet_shim_reading PUBLIC spvet_api spvet_text)

function(spvet_shim name folder exports)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(spvet-${name} SHARED ${sources})
  target_link_libraries(spvet-${name} PRIVATE spvet_shim_validation)
  spvet_export_only(spvet-${name} "${exports}")
  add_library(spvet::${name} ALIAS spvet-${name})
endfunction()

spvet_shim(compat ${CMAKE_CURRENT_SOURCE_DIR} "spv[A-Z]*;_ZN8spvtools*;_ZNK8spvtools*")
target_link_libraries(spvet-compat PRIVATE spvet_shim_reading)
target_compile_definitions(spvet-compat PRIVATE SPVET_VERSION="${PROJECT_VERSION}")

if(spvet_elf)
  # Its calls to itself must not reach SPIRV-Tools.
  target_link_options(spvet-compat PRIVATE LINKER:-Bsymbolic-functions)
  spvet_shim(preload ${CMAKE_CURRENT_SOURCE_DIR}/preload spvValidate*)
endif()
