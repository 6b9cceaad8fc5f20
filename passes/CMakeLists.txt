# A topic is a source file and a *.rules.inc beside it; adding one needs no edit here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE manifests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/engine/*.rules.inc *.rules.inc)
list(TRANSFORM manifests REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN manifests "" includes)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/passes/all.rules.inc CONTENT "${includes}")

spvet_add_core(${spvet_engine_sources} ${sources})
