SPVET_RULE(input_unwritten, "input-unwritten", .group = Group::pipeline,
           .spec = "Vulkan, Interface Matching",
           .message = "{0} reads {1}, where {2} has no output",
           .help = "Give both sides the same location, component and type.")
SPVET_RULE(input_type_mismatch, "input-type-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Interface Matching", .message = "{0} does not match {1}",
           .help = "Give both sides the same type, with the same arrays and members.")
SPVET_RULE(input_packing, "input-packing", .group = Group::strict,
           .spec = "Vulkan, Interface Matching",
           .message = "{0} has the components of {1}, but not its type",
           .help = "Give both sides the same type. Many drivers accept this, but none has to.")
SPVET_RULE(input_decoration_mismatch, "input-decoration-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Interface Matching", .message = "only one of {0} and {1} is {2}",
           .help = "Qualify both sides alike.")
SPVET_RULE(output_unread, "output-unread", .group = Group::pedantic,
           .spec = "Vulkan, Interface Matching", .message = "{0} is no input of {1}",
           .help = "Remove it, to save the work and the room that it takes.")
SPVET_RULE(builtin_block_mismatch, "builtin-block-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Built-In Interface Block",
           .message = "{0} takes the built-in block {1}, but {2} gives {3}",
           .help = "Redeclare gl_PerVertex alike in both stages, or in neither.")
SPVET_RULE(primitive_id_unwritten, "primitive-id-unwritten", .group = Group::pipeline,
           .spec = "Vulkan, Built-In Variables",
           .message = "the fragment stage reads PrimitiveId, which {0} does not write",
           .help = "Write it there, as with `gl_PrimitiveID = gl_PrimitiveIDIn`.")
SPVET_ON_PIPELINE(check_adjacent_stages)

SPVET_VUID(RuntimeSpirv, OpEntryPoint, 08743, rule::input_unwritten)
SPVET_VUID(RuntimeSpirv, OpEntryPoint, 07754, rule::input_type_mismatch, rule::input_packing)
SPVET_VUID(RuntimeSpirv, OpVariable, 08746, rule::input_decoration_mismatch,
           rule::builtin_block_mismatch)
SPVET_VUID(RuntimeSpirv, maintenance4, 06817, rule::pipeline_feature)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00740, rule::primitive_id_unwritten)
SPVET_VUID(VkGraphicsPipelineCreateInfo, PrimitiveId, 06264, rule::primitive_id_unwritten)
