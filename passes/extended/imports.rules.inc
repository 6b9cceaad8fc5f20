SPVET_RULE(import_version, "import-version",
           .spec = "The extended instruction set, Introduction or Version",
           .message = "the import name {0} ends in {1}; expected {2}",
           .help = "End the name with a dot and a decimal version that the set has.")
SPVET_RULE(import_too_old, "import-too-old",
           .spec = "The extended instruction set, under the instruction",
           .message = "{0} came with version {1} of its set, but {2} imports version {3}",
           .help = "Raise the version at the end of the OpExtInstImport name.")

SPVET_ON(check_extended_import, Op::ExtInstImport)
