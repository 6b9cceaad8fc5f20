SPVET_RULE(sparse_result_type, "sparse-result-type", .spec = "SPIR-V 3.3.10, Image Instructions",
           .message = "the result type of {op} is {0}; expected a struct of an integer and {1}",
           .help = "A sparse access returns a residency code first and the texel second.")
SPVET_RULE(texel_size, "texel-size", .spec = "SPIR-V 3.3.10, OpImageRead, and the environment",
           .message = "{op} reads a texel of type {0}; {1} give {2}",
           .help = "Read the whole texel, and extract the components you need.")
SPVET_RULE(subpass_coordinate, "subpass-coordinate", .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "a subpass input is read at {0}, which is not the constant (0, 0)",
           .help = "A subpass input can only be read at the fragment's own position.")
SPVET_RULE(integer_sampling_coordinate, "integer-sampling-coordinate", .group = Group::strict,
           .spec = "SPIR-V 3.3.10, OpImageSampleExplicitLod",
           .message = "{op} samples at the integer coordinate {0}, which only kernels may do",
           .help = "Convert the coordinate to floats, or use OpImageFetch.")
SPVET_RULE(image_cannot_be_filtered, "image-cannot-be-filtered", .group = Group::strict,
           .spec = "SPIR-V 3.3.10, Image Instructions",
           .message = "{op} is not defined for an image whose {0} is {1}",
           .help = "Fetch the texels with OpImageFetch, or use an ordinary image.")
SPVET_RULE(
    texel_too_short, "texel-too-short", .group = Group::strict,
    .spec = "Vulkan, Runtime SPIR-V Validation",
    .message =
        "{op} writes a texel of type {0} to an image of format {1}, which has {2} components",
    .help = "Write every component, or declare a format with fewer.")

SPVET_ON(check_image_sampling, Op::ImageSampleImplicitLod, Op::ImageSampleExplicitLod,
         Op::ImageSampleDrefImplicitLod, Op::ImageSampleDrefExplicitLod,
         Op::ImageSampleProjImplicitLod, Op::ImageSampleProjExplicitLod,
         Op::ImageSampleProjDrefImplicitLod, Op::ImageSampleProjDrefExplicitLod, Op::ImageGather,
         Op::ImageDrefGather, Op::ImageGatherQCOM, Op::ImageSparseSampleImplicitLod,
         Op::ImageSparseSampleExplicitLod, Op::ImageSparseSampleDrefImplicitLod,
         Op::ImageSparseSampleDrefExplicitLod, Op::ImageSparseGather, Op::ImageSparseDrefGather)
SPVET_ON(check_image_fetch, Op::ImageFetch, Op::ImageSparseFetch)
SPVET_ON(check_image_read, Op::ImageRead, Op::ImageSparseRead)
SPVET_ON(check_image_write, Op::ImageWrite)
SPVET_SIGNATURE((Op::ImageSparseTexelsResident), kBool.scalar(), kInt.scalar())

SPVET_VUID(StandaloneSpirv, SubpassData, 04660, rule::subpass_coordinate)
SPVET_VUID(StandaloneSpirv, OpImageGather, 04664, rule::operand_kind)
SPVET_VUID(StandaloneSpirv, OpImage, 04777, rule::image_unsuitable)
SPVET_VUID(StandaloneSpirv, Result, 04780, rule::texel_size)
