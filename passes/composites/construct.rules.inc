SPVET_RULE(constituent_count, "constituent-count", .fault = Fault::id,
           .spec = "SPIR-V 3.3.12, OpCompositeConstruct; 3.3.7, OpConstantComposite",
           .message = "{op} is given {0} {1}, but {2} takes {3}",
           .help = "Give exactly one value for each component, column, element or member.")
SPVET_RULE(
    constituent_type, "constituent-type", .fault = Fault::id,
    .spec = "SPIR-V 3.3.12, OpCompositeConstruct; 3.3.7, OpConstantComposite",
    .message = "constituent {0} of {op} is {1}, of type {2}; its place takes {3}",
    .help = "List the constituents in the type's order, and convert any of another type first.")
SPVET_RULE(constant_array_length, "constant-array-length", .group = Group::strict,
           .fault = Fault::id, .spec = "SPIR-V 3.3.7, OpConstantComposite",
           .message = "{op} is given {0} elements, but {1} has {2}",
           .help = "Give exactly one constant for each element.")

SPVET_ON(check_composite_construct, Op::CompositeConstruct)
SPVET_ON(check_composite_replicate, Op::CompositeConstructReplicateEXT)
