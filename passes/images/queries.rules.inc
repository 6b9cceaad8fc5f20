SPVET_RULE(
    image_size_needs_level, "image-size-needs-level", .spec = "SPIR-V 3.3.10, OpImageQuerySize",
    .message = "{op} names no mipmap level, but {0} is a sampled image that may have several",
    .help = "Use OpImageQuerySizeLod, with level 0 for the full size.")
SPVET_RULE(tile_attachment_queried, "tile-attachment-queried", .spec = "SPV_QCOM_tile_shading",
           .message = "{op} asks about {0}, a tile attachment, which answers no queries",
           .help = "Read the built-in TileDimensionQCOM, or pass the value in from the host.")

SPVET_ON(check_image_query_size_lod, Op::ImageQuerySizeLod)
SPVET_ON(check_image_query_size, Op::ImageQuerySize)
SPVET_ON(check_image_query_levels, Op::ImageQueryLevels)
SPVET_ON(check_image_query_samples, Op::ImageQuerySamples)
SPVET_ON(check_image_query_format, Op::ImageQueryFormat, Op::ImageQueryOrder)
SPVET_ON(check_image_query_lod, Op::ImageQueryLod)

SPVET_VUID(StandaloneSpirv, OpImageQuerySizeLod, 04659, rule::image_unsuitable)
SPVET_VUID(StandaloneSpirv, TileAttachmentQCOM, 10697, rule::tile_attachment_queried)
