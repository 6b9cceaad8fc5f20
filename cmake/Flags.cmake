# The flags that toolchains spell differently. Core.cmake adds GCC's for the profile.

# Only there can binutils join objects and hide their symbols.
if(NOT WIN32 AND NOT APPLE)
  set(spvet_elf TRUE)
else()
  set(spvet_elf FALSE)
endif()

# On Windows the program is one file, which holds oneTBB and mimalloc.
if(WIN32)
  set(spvet_loads_extras FALSE)
  add_compile_definitions(NOMINMAX=1)
else()
  set(spvet_loads_extras TRUE)
endif()

if(MINGW)
  # One unit has more sections than a plain COFF object holds.
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-mbig-obj>)
  # The compiler's run time is no part of the system.
  add_link_options(-static)
endif()

if(MSVC) # and clang-cl
  add_compile_options(/W3 /utf-8 /bigobj $<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  set(spvet_no_cxx_runtime /EHs-c- /GR- /Zc:threadSafeInit-)
else()
  # Table rows leave out the trailing fields they do not need.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      -Wno-missing-field-initializers)
  set(spvet_no_cxx_runtime -fno-exceptions -fno-rtti -fno-threadsafe-statics)
endif()

# Levels that save time in the build. MSVC gets none, since its Debug checks refuse any.
foreach(level O0 O1 O2)
  set(spvet_${level} $<$<NOT:$<BOOL:${MSVC}>>:-${level}>)
endforeach()
# For code around the core, which is where the time goes.
set(spvet_glue_level $<$<CONFIG:Release>:${spvet_O1}>)

if(WIN32)
  set(spvet_export "__declspec(dllexport)")
else()
  set(spvet_export "__attribute__((visibility(\"default\")))")
endif()

# Link flags that leave a library needing only the system's C library, or no C++ library.
if(MSVC OR APPLE)
  set(spvet_only_libc "")
  set(spvet_own_cxx_library "")
else()
  set(spvet_only_libc -static-libgcc LINKER:--as-needed)
  set(spvet_own_cxx_library -static-libstdc++)
endif()

# Exports the symbols that match a glob, and drops what they do not reach. MSVC's linker does so
# from the declarations alone.
function(spvet_export_only target globs)
  if(APPLE)
    set(list ${CMAKE_CURRENT_BINARY_DIR}/${target}.exports)
    list(JOIN globs "\n_" lines)
    file(CONFIGURE OUTPUT ${list} CONTENT "_${lines}\n")
    target_link_options(${target} PRIVATE LINKER:-dead_strip LINKER:-exported_symbols_list,${list})
  elseif(NOT MSVC)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
    file(CONFIGURE OUTPUT ${script} CONTENT "{ global: ${globs}; local: *; };\n")
    target_link_options(${target} PRIVATE LINKER:--gc-sections LINKER:--version-script=${script})
  endif()
endfunction()
