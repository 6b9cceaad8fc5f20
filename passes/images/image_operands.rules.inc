SPVET_RULE(image_operand_not_allowed, "image-operand-not-allowed",
           .spec = "SPIR-V 3.2.13, Image Operands",
           .message = "{op} has the image operand {0}, which is only for {1}",
           .help = "Drop the operand, or use the form of the instruction that takes it.")
SPVET_RULE(image_operand_conflict, "image-operand-conflict",
           .spec = "SPIR-V 3.2.13, Image Operands",
           .message = "{op} has both {0} and {1}, which exclude each other",
           .help = "Keep one of the two image operands.")
SPVET_RULE(image_operand_missing, "image-operand-missing", .spec = "SPIR-V 3.2.13, Image Operands",
           .message = "{op} lacks the image operand {0}, which {1} calls for",
           .help = "Add it to the mask of image operands, with its id if it takes one.")
SPVET_RULE(
    variable_image_offset, "variable-image-offset", .spec = "Vulkan, Runtime SPIR-V Validation",
    .message = "{op} has the image operand Offset, which core Vulkan keeps for gathers",
    .help = "Use ConstOffset, or enable maintenance8 and pass --allow-offset-texture-operand.")
SPVET_RULE(image_access_signedness, "image-access-signedness",
           .spec = "Vulkan, Signedness of SPIR-V Image Accesses",
           .message = "{0} makes this {op} {1}, unlike the image's format {2}",
           .help = "Match the format with the Sampled Type, or with SignExtend or ZeroExtend.")
SPVET_RULE(image_operand_undefined, "image-operand-undefined", .group = Group::strict,
           .spec = "SPIR-V 3.2.13, Image Operands",
           .message = "the image operand {0} has no meaning on this {op}: {1}",
           .help = "Drop the operand.")
SPVET_RULE(offset_on_storage_image, "offset-on-storage-image", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{op} applies {0} to a storage image; Vulkan offsets only sampled images",
           .help = "Add the offset to the coordinate yourself.")

SPVET_VUID(StandaloneSpirv, Offset, 04865, rule::offset_on_storage_image)
SPVET_VUID(RuntimeSpirv, Offset, 10213, rule::variable_image_offset)
