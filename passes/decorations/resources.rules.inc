SPVET_RULE(block_missing, "block-missing", .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} is the type of the {1} variable {2}, so it needs {3}",
           .help =
               "Decorate the outermost struct with Block. BufferBlock is the old way to declare a "
               "storage buffer, and goes with Uniform storage only.")
SPVET_RULE(block_not_outermost, "block-not-outermost", .group = Group::strict, .fault = Fault::id,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} is the type of the {1} variable {2}, but only {3} inside it is a block",
           .help = "Move the Block decoration to the outermost struct.")
SPVET_RULE(
    binding_missing, "binding-missing", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation", .message = "the {0} variable {1} has no {2}",
    .help = "Give each resource a DescriptorSet and a Binding that match the pipeline layout.")

SPVET_ON_VARIABLE(check_block_decoration,
                  (StorageClass::Uniform, StorageClass::StorageBuffer, StorageClass::PushConstant),
                  Api::vulkan)
SPVET_ON_VARIABLE(check_binding,
                  (StorageClass::Uniform, StorageClass::StorageBuffer,
                   StorageClass::UniformConstant),
                  Api::vulkan)
SPVET_ON_VARIABLE(check_tile_attachment_binding, (StorageClass::TileAttachmentQCOM),
                  any_of(Api::vulkan, Capability::TileShadingQCOM))

SPVET_VUID(StandaloneSpirv, PushConstant, 06675, rule::block_missing, rule::block_not_outermost)
SPVET_VUID(StandaloneSpirv, Uniform, 06676, rule::block_missing, rule::block_not_outermost)
SPVET_VUID(StandaloneSpirv, UniformConstant, 06677, rule::binding_missing)
SPVET_VUID(StandaloneSpirv, TileAttachmentQCOM, 10695, rule::binding_missing)
