SPVET_RULE(assembly_syntax, "assembly-syntax", .group = Group::essential,
           .spec = "spvet's assembly syntax", .message = "the text does not assemble: {0}",
           .help = "Correct the text at that place.")
SPVET_RULE(number_list_syntax, "number-list-syntax", .group = Group::essential,
           .spec = "spvet's text input", .message = "the list of numbers cannot be read: {0}",
           .help = "List one module's words, or its bytes, in hexadecimal or decimal.")
SPVET_RULE(archive_entry_damaged, "archive-entry-damaged", .group = Group::essential,
           .spec = "Fossilize's archive format", .message = "the archive's entry is damaged: {0}",
           .help = "Copy or record the archive again. Its other entries are still checked.")
SPVET_RULE(
    hex_text, "hex-text", .group = Group::strict, .spec = "SPIR-V 2.3, Physical Layout",
    .message = "the file is named as a binary module but holds hex text, which no driver can load",
    .help = "Write the compiler's binary output to it, or rename it.")
