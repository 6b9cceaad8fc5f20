SPVET_RULE(attribute_type, "attribute-type", .group = Group::pipeline,
           .spec = "Vulkan, Vertex Input Interface",
           .message = "{0} cannot read the attribute at location {1}, whose format {2} {3}",
           .help =
               "Floats take the formats that end in NORM, SCALED or FLOAT, and integers SINT or "
               "UINT by their sign. 64-bit values take 64-bit formats.")
SPVET_RULE(attribute_missing, "attribute-missing", .group = Group::suspicious,
           .spec = "Vulkan, Vertex Input Interface",
           .message = "{0} has no attribute at location {1}, which only some devices allow",
           .help = "Add the attribute. With a device, this is `pipeline-feature`.")
SPVET_RULE(attribute_repeated, "attribute-repeated", .group = Group::pipeline,
           .spec = "Vulkan, Vertex Input Description",
           .message = "two attributes have the location {0}", .help = "Give each its own location.")
SPVET_ON_PIPELINE(check_vertex_input)

SPVET_VUID(VkGraphicsPipelineCreateInfo, Input, 08733, rule::attribute_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pVertexInputState, 08929, rule::attribute_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pVertexInputState, 08930, rule::attribute_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pVertexInputState, 09198, rule::attribute_type)
SPVET_VUID(VkGraphicsPipelineCreateInfo, Input, 07904, rule::attribute_missing,
           rule::pipeline_feature)
SPVET_VUID(VkPipelineVertexInputStateCreateInfo, pVertexAttributeDescriptions, 00617,
           rule::attribute_repeated)
SPVET_VUID(VkVertexInputAttributeDescription, location, 00620, rule::pipeline_limit)
