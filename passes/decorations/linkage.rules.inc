SPVET_RULE(declaration_not_imported, "declaration-not-imported", .fault = Fault::binary,
           .spec = "SPIR-V 2.16.1, Functions",
           .message = "function {0} has no body and is not imported",
           .help = "Give it blocks, or decorate it with LinkageAttributes and the type Import.")
SPVET_RULE(
    import_defined, "import-defined", .fault = Fault::binary, .spec = "SPIR-V 2.13, Linkage",
    .message = "{0} is imported as {1}, but has {2} here",
    .help = "The module that exports a name defines it. Export it, or remove the definition.")
SPVET_RULE(entry_point_linkage, "entry-point-linkage", .fault = Fault::binary,
           .spec = "SPIR-V 2.16.1, Decoration rules",
           .message = "function {0} is an entry point, and is also linked as {1}",
           .help = "Link an inner function, and call it from the entry point.")
SPVET_RULE(
    init_mode_unreadable, "init-mode-unreadable",
    .spec = "SPV_ALTERA_global_variable_fpga_decorations",
    .message = "{0} is valid by its extension, but Khronos' validator fails on it",
    .help =
        "If no tool after this one validates with SPIRV-Tools, pass --allow init-mode-unreadable.")

SPVET_ON_MODULE(check_declarations_imported, kAlways)
