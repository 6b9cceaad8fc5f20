SPVET_RULE(
    variable_contents, "variable-contents", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules; Vulkan, Standalone SPIR-V Validation",
    .message = "variable {0} has type {1}, but {2} storage cannot hold {3}",
    .help =
        "Store the data in another form, such as an integer for a bool, or in another storage "
        "class.")
SPVET_RULE(
    small_type_storage, "small-type-storage", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "variable {0} keeps {1}-bit data in {2} storage, which needs the capability {3}",
    .help = "Declare the capability and enable its feature, or widen the data to 32 bits.")
SPVET_RULE(bool_vector_stored, "bool-vector-stored", .group = Group::strict, .fault = Fault::id,
           .spec = "SPIR-V 3.3.6, OpTypeBool",
           .message = "variable {0} holds a vector of bools, which {1} storage cannot",
           .help = "A bool has no bit pattern that others can read. Store integers instead.")
SPVET_RULE(untyped_tile_contents, "untyped-tile-contents", .group = Group::strict,
           .fault = Fault::id, .spec = "SPV_EXT_shader_tile_image; SPV_QCOM_tile_shading",
           .message = "untyped variable {0} has the data type {1}, but {2} storage cannot hold {3}",
           .help = "Give the variable the type of image that its storage class takes.")

SPVET_VUID(StandaloneSpirv, Input, 07290, rule::variable_contents)
SPVET_VUID(StandaloneSpirv, None, 08724, rule::variable_contents)
SPVET_VUID(StandaloneSpirv, OpTypeImage, 10693, rule::variable_contents)
