SPVET_RULE(xfb_type, "xfb-type", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} captures {1}, which has components of fewer than 32 bits",
           .help = "Widen the output, or remove its Offset so that it is not captured.")
SPVET_RULE(xfb_alignment, "xfb-alignment", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} captures {1} at offset {2}; expected a multiple of {3}",
           .help =
               "Align captures to 4 bytes, and those with 64-bit values, or the block that starts "
               "them, to 8.")
SPVET_RULE(xfb_buffer_missing, "xfb-buffer-missing", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} is captured with Offset, but has no {1}",
           .help = "Give XfbBuffer and XfbStride to the variable, or to each captured member.")
SPVET_RULE(xfb_mismatch, "xfb-mismatch", .group = Group::strict,
           .spec = "SPIR-V 2.16.1; Vulkan, Standalone SPIR-V Validation",
           .message = "{0} has {1} {2}, but {3} {4} has {5}",
           .help = "A block goes to one buffer, and a buffer has one stride and one stream.")
SPVET_RULE(xfb_overlap, "xfb-overlap", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "captures of {0} and {1} both cover byte {2} of one buffer",
           .help = "Move one Offset past the end of the other output.")

SPVET_VUID(StandaloneSpirv, Offset, 04687, rule::xfb_alignment)
SPVET_VUID(StandaloneSpirv, Offset, 04690, rule::xfb_alignment)
SPVET_VUID(StandaloneSpirv, Offset, 04691, rule::xfb_alignment)
SPVET_VUID(StandaloneSpirv, Offset, 04692, rule::xfb_type)
SPVET_VUID(StandaloneSpirv, XfbBuffer, 04693, rule::xfb_mismatch)
SPVET_VUID(StandaloneSpirv, Stream, 04694, rule::xfb_mismatch)
SPVET_VUID(StandaloneSpirv, XfbBuffer, 04696, rule::xfb_overlap)
SPVET_VUID(StandaloneSpirv, XfbBuffer, 04697, rule::xfb_mismatch)
