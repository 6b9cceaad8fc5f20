SPVET_RULE(image_type_not_allowed, "image-type-not-allowed",
           .spec = "SPIR-V 3.3.6, OpTypeImage, and the environment's limits on it",
           .message = "{0} of this image type is {1}, but {2} needs {3}",
           .help = "Change the operand; not every combination describes an image that can exist.")
SPVET_RULE(image_access_qualifier_missing, "image-access-qualifier-missing",
           .spec = "OpenCL SPIR-V Environment, Validation Rules",
           .message = "this image type does not say how it is accessed, as OpenCL images must",
           .help = "End the declaration with ReadOnly, WriteOnly or ReadWrite.")
SPVET_RULE(image_format_mismatch, "image-format-mismatch",
           .spec = "Vulkan, Image Format and Type Matching",
           .message = "texels of format {0} convert to {1}, but the Sampled Type is {2}",
           .help = "Make the format and the type agree, or declare the format Unknown.")
SPVET_RULE(image_unsuitable, "image-unsuitable", .spec = "SPIR-V 3.3.10, Image Instructions",
           .message = "{0} needs an image whose {1} is {2}; in {3} it is {4}",
           .help = "Use the instruction meant for this kind of image, or declare another kind.")
SPVET_RULE(image_coordinate_size, "image-coordinate-size",
           .spec = "SPIR-V 3.3.10, Image Instructions",
           .message = "{0} of {op} has type {1}; for {2} {3} image its size must be {4} {5}",
           .help = "Give a component per axis. Coordinates then add the layer and any divisor.")
SPVET_RULE(texel_component_type, "texel-component-type",
           .spec = "SPIR-V 3.3.10, Image Instructions",
           .message = "{op} has texels made of {0}, but those of image type {1} are made of {2}",
           .help = "Access the image with its own Sampled Type, and convert the value separately.")
SPVET_RULE(cube_array_without_capability, "cube-array-without-capability", .group = Group::strict,
           .fault = Fault::capability, .spec = "SPIR-V 3.2.30, SampledCubeArray and ImageCubeArray",
           .message = "a {0} array of cube maps needs the capability {1}",
           .help = "Declare it with OpCapability, and enable imageCubeArray on the device.")
SPVET_RULE(
    int64_image_without_capability, "int64-image-without-capability", .group = Group::strict,
    .fault = Fault::capability, .spec = "SPV_EXT_shader_image_int64",
    .message = "an image of 64-bit integers needs the capability Int64ImageEXT",
    .help = "Declare it and its extension, and enable shaderImageInt64Atomics on the device.")

SPVET_ON(check_image_type, Op::TypeImage)
SPVET_ON(check_sampled_image_type, Op::TypeSampledImage)

SPVET_VUID(StandaloneSpirv, OpTypeImage, 04656, rule::image_type_not_allowed)
SPVET_VUID(StandaloneSpirv, OpTypeImage, 04657, rule::image_type_not_allowed,
           rule::image_unsuitable)
SPVET_VUID(StandaloneSpirv, OpTypeImage, 06214, rule::image_type_not_allowed)
SPVET_VUID(StandaloneSpirv, OpTypeImage, 09638, rule::image_type_not_allowed)
