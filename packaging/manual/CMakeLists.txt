# The manual page and the completions, written from what the program says of itself.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

set(out ${CMAKE_CURRENT_BINARY_DIR})
set(outputs ${out}/spvet.1 ${out}/spvet.bash ${out}/_spvet ${out}/spvet.fish)
file(GLOB generator CONFIGURE_DEPENDS *.py *.in)
add_custom_command(
  OUTPUT ${outputs}
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/generate.py ${out}
          ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:spvet>
  DEPENDS spvet ${generator}
  COMMENT "Generating the manual page and the completions"
  VERBATIM)
add_custom_target(spvet_manual ALL DEPENDS ${outputs})

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${out}/spvet.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${out}/spvet.bash DESTINATION ${share}/bash-completion/completions RENAME spvet)
install(FILES ${out}/spvet.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ${out}/_spvet DESTINATION ${share}/zsh/site-functions)
