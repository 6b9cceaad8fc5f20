SPVET_RULE(decoration_target, "decoration-target", .fault = Fault::id,
           .spec = "SPIR-V 3.2.19, Decoration",
           .message = "{0} is applied to {1}{2}, an {3}; it is for {4}",
           .help = "Move the decoration to a target that it can describe, or remove it.")
SPVET_RULE(decoration_meaningless, "decoration-meaningless", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.2.19, Decoration",
           .message = "{0} has no meaning on {1}{2}, an {3}; it is for {4}",
           .help = "Move the decoration to a target that it can describe, or remove it.")
SPVET_RULE(decoration_repeated, "decoration-repeated", .fault = Fault::id,
           .spec = "SPIR-V 3.2.19, Decoration", .message = "{0}{1} gets {2} from both {3} and {4}",
           .help = "Keep one of the two.")
SPVET_RULE(decoration_conflict, "decoration-conflict", .fault = Fault::id,
           .spec = "SPIR-V 3.2.19, Decoration",
           .message = "{0}{1} has both {2} and {3}, which exclude each other",
           .help = "Keep one of the two.")
SPVET_RULE(decoration_ambiguous, "decoration-ambiguous", .group = Group::strict, .fault = Fault::id,
           .spec = "SPIR-V 2.16.2, Decorations",
           .message = "{0}{1} gets {2} from {3} and {4} from {5}; it may have only one of them",
           .help = "Keep one of the two. Drivers differ in which they follow.")

SPVET_ON_MODULE(check_decoration_targets, Section::annotations)
