SPVET_RULE(constituent_not_constant, "constituent-not-constant", .fault = Fault::id,
           .spec = "SPIR-V 3.3.7, OpConstantComposite",
           .message = "{op} contains {0}, an {1}, which is no constant",
           .help = "Build the value inside a function, with OpCompositeConstruct.")
SPVET_RULE(constituent_specializable, "constituent-specializable", .fault = Fault::id,
           .spec = "SPIR-V 3.3.7, OpConstantComposite",
           .message = "{op} has a fixed value, but contains {0}, which specialization can change",
           .help = "Use OpSpecConstantComposite, or OpSpecConstantCompositeReplicateEXT.")

SPVET_ON(check_composite_constant, Op::ConstantComposite, Op::SpecConstantComposite)
SPVET_ON(check_replicated_constant, Op::ConstantCompositeReplicateEXT,
         Op::SpecConstantCompositeReplicateEXT)
