SPVET_RULE(layout_missing, "layout-missing", .fault = Fault::id,
           .spec = "SPIR-V 2.2.2, Explicit Layout",
           .message = "member {m0} of {id} needs {1} where the layout is explicit",
           .help =
               "In buffers and push constants, give every member an Offset, and every matrix a "
               "MatrixStride and one of RowMajor and ColMajor.")
SPVET_RULE(array_stride_missing, "array-stride-missing", .fault = Fault::id,
           .spec = "SPIR-V 2.2.2, Explicit Layout",
           .message = "{0}, {1}, needs an ArrayStride above 0 where the layout is explicit",
           .help = "Decorate the array type with the distance in bytes between its elements.")
SPVET_RULE(offset_misaligned, "offset-misaligned", .fault = Fault::id,
           .spec = "Vulkan, Offset and Stride Assignment",
           .message =
               "member {m0} of {id} takes {1} bytes at offset {2}; expected an offset that is a "
               "multiple of {3} under {4}",
           .help = "Pad the struct, or reorder its members.")
SPVET_RULE(members_overlap, "members-overlap", .fault = Fault::id,
           .spec = "Vulkan, Offset and Stride Assignment",
           .message =
               "member {m0} of {id} takes {1} bytes at offset {2}, but member {m3} takes {4} bytes "
               "at offset {5}",
           .help =
               "Move the later member up. Unless the layout is scalar, a struct or array also "
               "takes the padding up to its alignment.")
SPVET_RULE(vector_straddles, "vector-straddles", .fault = Fault::id,
           .spec = "Vulkan, Offset and Stride Assignment",
           .message =
               "member {m0} of {id} takes {1} bytes at offset {2}, so it starts {3} bytes past a "
               "16-byte boundary and crosses the next",
           .help = "Move the vector to a multiple of 16, counting from the start of the buffer.")
SPVET_RULE(stride_misaligned, "stride-misaligned", .fault = Fault::id,
           .spec = "Vulkan, Offset and Stride Assignment",
           .message = "the ArrayStride of {0}, {1}, is {2}; expected a multiple of {3} under {4}",
           .help = "Round the stride up, or use a wider element type.")
SPVET_RULE(stride_too_small, "stride-too-small", .fault = Fault::id,
           .spec = "SPIR-V 2.2.2, Explicit Layout",
           .message = "the ArrayStride of {0}, {1}, is {2}, but each element takes {3} bytes",
           .help = "Raise the stride, so that the elements do not overlap.")
SPVET_RULE(matrix_stride, "matrix-stride", .fault = Fault::id,
           .spec = "Vulkan, Offset and Stride Assignment",
           .message = "the MatrixStride of member {m0} of {1} is {2}; expected {3} {4} under {5}",
           .help =
               "The stride separates columns, or rows under RowMajor. It must hold one of them and "
               "keep its alignment.")
SPVET_RULE(
    member_after_runtime_array, "member-after-runtime-array", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "member {m0} of {id} is a runtime array at offset {1}, but member {m2} follows it at "
        "offset {3}",
    .help = "Give the runtime array the highest offset, since it extends to the end of the buffer.")
SPVET_RULE(
    members_hidden_overlap, "members-hidden-overlap", .group = Group::strict, .fault = Fault::id,
    .spec = "Vulkan, Offset and Stride Assignment",
    .message =
        "member {m0} of {id} is at offset {1}, but member {m2} takes {3} bytes at offset {4}",
    .help =
        "Move the later member. The padding after a matrix belongs to it, and offsets do not wrap.")
SPVET_RULE(
    struct_misaligned, "struct-misaligned", .group = Group::strict, .fault = Fault::id,
    .spec = "Vulkan, Offset and Stride Assignment",
    .message =
        "member {m0} of {id} is at offset {1}, but the vectors in it ask for a multiple of {2}",
    .help =
        "Relaxed layout frees a vector, but not the struct around it. Move the member, or use "
        "scalar layout.")
