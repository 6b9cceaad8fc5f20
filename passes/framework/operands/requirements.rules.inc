SPVET_RULE(extension_missing, "extension-missing", .fault = Fault::extension,
           .spec = "SPIR-V 1.4, Extendability", .message = "{0} needs the extension {1}",
           .help =
               "Declare it with OpExtension, or compile for a SPIR-V version that has the feature "
               "in its core.")
SPVET_RULE(needs_version, "needs-version", .fault = Fault::version,
           .spec = "SPIR-V 2.22, Unified Specification",
           .message = "{0} needs SPIR-V 1.{1} or {2}; the module is SPIR-V 1.{3}",
           .help = "Compile for a version that has the feature, or do without it.")
SPVET_RULE(reserved_opcode, "reserved-opcode", .fault = Fault::binary,
           .spec = "SPIR-V 3.3, under the instruction",
           .message = "{op} is reserved, and no version or extension enables it",
           .help = "Use another instruction.")
