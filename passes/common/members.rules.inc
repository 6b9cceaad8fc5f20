SPVET_RULE(no_such_member, "no-such-member", .fault = Fault::id,
           .spec = "SPIR-V 3.3.3, Annotation Instructions",
           .message = "{op} names member {0} of {1}, whose member count is {2}",
           .help =
               "Members count from 0. A pass that removes one must renumber the names and "
               "decorations of the rest.")
