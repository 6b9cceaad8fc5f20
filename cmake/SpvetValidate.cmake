# spvet_validate_shaders(<target> [ALL] SHADERS <file>...
#                        [TARGET_ENV <env>] [CONFIG <file>] [FLAGS <flag>...])
#
# Adds a target that validates each shader, and again only when the shader, the configuration, the
# flags or spvet have changed. Relative paths start at the current source folder.
#
# The program is SPVET_EXECUTABLE if that is set, else that of the subproject or the package, else
# found on the PATH.
include_guard(GLOBAL)

function(spvet_validate_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "TARGET_ENV;CONFIG" "SHADERS;FLAGS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "spvet_validate_shaders: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_SHADERS)
    message(FATAL_ERROR "spvet_validate_shaders: ${target} has no SHADERS")
  endif()

  if(TARGET spvet AND NOT SPVET_EXECUTABLE)
    set(program spvet)
  elseif(TARGET spvet::spvet AND NOT SPVET_EXECUTABLE)
    set(program $<TARGET_FILE:spvet::spvet>)
  else()
    find_program(SPVET_EXECUTABLE spvet REQUIRED)
    set(program "${SPVET_EXECUTABLE}")
  endif()

  set(flags)
  set(config)
  if(arg_TARGET_ENV)
    list(APPEND flags --target-env "${arg_TARGET_ENV}")
  endif()
  if(arg_CONFIG)
    get_filename_component(config "${arg_CONFIG}" ABSOLUTE)
    list(APPEND flags --config "${config}")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.passed")
  set(stamps)
  foreach(shader IN LISTS arg_SHADERS)
    get_filename_component(shader "${shader}" ABSOLUTE)
    get_filename_component(name "${shader}" NAME)
    # Shaders in different folders may share a name.
    string(MD5 key "${shader}")
    if(DEFINED seen_${key})
      continue()
    endif()
    set(seen_${key} TRUE)
    add_custom_command(
      OUTPUT "${folder}/${key}"
      COMMAND "${program}" ${flags} ${arg_FLAGS} "${shader}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/${key}"
      DEPENDS "${shader}" "${program}" ${config}
      COMMENT "Validating ${name}"
      VERBATIM)
    list(APPEND stamps "${folder}/${key}")
  endforeach()

  if(arg_ALL)
    add_custom_target(${target} ALL DEPENDS ${stamps})
  else()
    add_custom_target(${target} DEPENDS ${stamps})
  endif()
endfunction()
