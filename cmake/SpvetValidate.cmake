# spvet_validate_shaders(<target> [ALL] SHADERS <file>...
#                        [TARGET_ENV <env>] [DEVICES <device>...] [SPECIALIZE <id>=<value>...]
#                        [CONFIG <file>] [FLAGS <flag>...])
#
# Adds a target that validates each shader, and again only when the shader, the configuration, a
# device's profile, the flags or spvet have changed. Relative paths start at the current source
# folder. DEVICE is another name for DEVICES.
#
# The program is SPVET_EXECUTABLE if that is set, else that of the subproject or the package, else
# found on the PATH.
include_guard(GLOBAL)

# Sets `spelling` to the device with an absolute path, and adds the files that it names to `profiles`.
function(_spvet_resolve_device device base)
  set(spelling "${device}" PARENT_SCOPE)
  if(device MATCHES "^vulkan1\\.[0-9]$")
    return()
  endif()
  if(NOT IS_ABSOLUTE "${device}")
    set(device "${base}/${device}")
  endif()
  set(spelling "${device}" PARENT_SCOPE)
  set(path "${device}")
  if(NOT EXISTS "${path}")
    string(REGEX REPLACE "#[^#/]*$" "" path "${path}")
  endif()
  set(folder "${path}")
  set(files)
  if(NOT IS_DIRECTORY "${path}")
    set(files "${path}")
    get_filename_component(folder "${path}" DIRECTORY)
    set(text)
    if(EXISTS "${path}")
      file(READ "${path}" text)
    endif()
    # The profiles that it requires may be in any file beside it.
    if(NOT text MATCHES "\"profiles\"[ \t\r\n]*:[ \t\r\n]*\\[")
      set(folder)
    endif()
  endif()
  if(folder)
    string(REGEX REPLACE "[][*?]" "[\\0]" folder "${folder}")
    file(GLOB files CONFIGURE_DEPENDS "${folder}/*.[jJ][sS][oO][nN]")
  endif()
  set(profiles ${profiles} ${files} PARENT_SCOPE)
endfunction()

# Adds the files that the configuration's `device` keys name to `profiles`.
function(_spvet_find_configured_profiles config)
  if(NOT EXISTS "${config}")
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${config}")
  get_filename_component(base "${config}" DIRECTORY)
  file(READ "${config}" text)
  set(quoted "\"[^\"\n]*\"|'[^'\n]*'")
  string(REGEX MATCHALL "device[\"']?[ \t]*=[ \t]*(\\[(${quoted}|[^]])*\\]|${quoted})" keys "${text}")
  string(REGEX REPLACE "device[\"']?[ \t]*=" "" keys "${keys}")
  string(REGEX MATCHALL "${quoted}" devices "${keys}")
  set(known ${profiles})
  foreach(device IN LISTS devices)
    string(REGEX REPLACE "^.(.*).$" "\\1" device "${device}")
    set(profiles)
    _spvet_resolve_device("${device}" "${base}")
    # What a comment names may be gone.
    foreach(file IN LISTS profiles)
      if(EXISTS "${file}")
        list(APPEND known "${file}")
      endif()
    endforeach()
  endforeach()
  set(profiles ${known} PARENT_SCOPE)
endfunction()

function(spvet_validate_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL" "TARGET_ENV;CONFIG"
                        "SHADERS;DEVICE;DEVICES;SPECIALIZE;FLAGS")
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
  set(profiles)
  if(arg_TARGET_ENV)
    list(APPEND flags --target-env "${arg_TARGET_ENV}")
  endif()
  if(arg_CONFIG)
    get_filename_component(config "${arg_CONFIG}" ABSOLUTE)
    list(APPEND flags --config "${config}" --partial)
    _spvet_find_configured_profiles("${config}")
  endif()
  foreach(device IN LISTS arg_DEVICE arg_DEVICES)
    _spvet_resolve_device("${device}" "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND flags --device "${spelling}")
  endforeach()
  foreach(assignment IN LISTS arg_SPECIALIZE)
    list(APPEND flags --specialize "${assignment}")
  endforeach()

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
      DEPENDS "${shader}" "${program}" ${config} ${profiles}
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
