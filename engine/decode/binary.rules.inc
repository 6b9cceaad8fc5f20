SPVET_RULE(module_size, "module-size", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 2.3, Physical Layout", .message = "the input is {0} bytes long; {1}",
           .help = "Check that the file was written and copied whole, in binary mode.")
SPVET_RULE(magic_number, "magic-number", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 3.1, Magic Number",
           .message = "the input starts with {0}; a SPIR-V module starts with 0x07230203",
           .help = "Pass the compiler's binary output.")
SPVET_RULE(
    byte_order, "byte-order", .group = Group::strict, .fault = Fault::binary,
    .spec = "Vulkan, Vulkan Environment for SPIR-V",
    .message = "the module's bytes are swapped; Vulkan takes words in the host's byte order",
    .help = "Reverse the four bytes of each word. A driver may crash on the module as it is.")
SPVET_RULE(unknown_version, "unknown-version", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 2.3, Physical Layout",
           .message = "the version word is {0}; expected SPIR-V 1.0 to 1.6",
           .help = "The version word is 0x00010N00 for SPIR-V 1.N.")
SPVET_RULE(version_too_new, "version-too-new", .fault = Fault::version,
           .spec = "The client API's SPIR-V environment",
           .message = "the module is SPIR-V 1.{0}; {1} takes versions up to 1.{2}",
           .help = "Compile for the older version, or choose a newer --target-env.")
SPVET_RULE(id_bound_limit, "id-bound-limit", .fault = Fault::binary,
           .spec = "SPIR-V 2.17, Universal Limits",
           .message = "the id bound is {0}; the limit is {1}",
           .help = "Renumber the ids compactly, or raise the limit with --max-id-bound.")
SPVET_RULE(unknown_opcode, "unknown-opcode", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 3.3, Instructions",
           .message = "word {0} holds opcode {1}, which the grammar does not have",
           .help = "The file is damaged, or uses an extension newer than this validator.")
SPVET_RULE(word_count, "word-count", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 2.3, Physical Layout",
           .message = "{0} at word {1} has a word count of {2}; it needs at least {3}",
           .help = "An instruction's word count covers its opcode and every required operand.")
SPVET_RULE(
    truncated, "truncated", .group = Group::essential, .fault = Fault::binary,
    .spec = "SPIR-V 2.3, Physical Layout",
    .message = "the module looks truncated: {0} at word {1} has {2} words, but only {3} remain",
    .help = "Check that the file was written and copied whole.")
SPVET_RULE(id_out_of_bounds, "id-out-of-bounds", .group = Group::essential, .fault = Fault::binary,
           .spec = "SPIR-V 2.3, Physical Layout",
           .message = "the result id is {0}; it must be above 0 and below the bound, {1}",
           .help = "The bound in the header must exceed every id.")
SPVET_RULE(id_redefined, "id-redefined", .group = Group::essential, .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, SSA", .message = "{0} is already defined by {1}",
           .help = "Give each result its own id.")
SPVET_RULE(
    unknown_import, "unknown-import", .group = Group::essential, .fault = Fault::binary,
    .spec = "SPIR-V 2.10, Extended Instruction Sets",
    .message = "{0} is not a known extended instruction set",
    .help = "Check the spelling. A set of your own needs a name that starts with \"NonSemantic.\".")
