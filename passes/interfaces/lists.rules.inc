SPVET_RULE(
    interface_not_listable, "interface-not-listable", .fault = Fault::id,
    .spec = "SPIR-V 3.3, OpEntryPoint",
    .message = "the entry point {0} lists {1}, which is not {2}",
    .help = "List only global variables, and before SPIR-V 1.4 only those in Input or Output.")
SPVET_RULE(interface_listed_twice, "interface-listed-twice", .fault = Fault::id,
           .spec = "SPIR-V 3.3, OpEntryPoint",
           .message = "the entry point {0} lists {1} more than once",
           .help = "Remove the repeat, which is an error from SPIR-V 1.4.")

SPVET_ON_MODULE(check_interface_lists, Section::entry_points)
