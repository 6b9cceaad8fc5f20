SPVET_RULE(sampled_image_mismatch, "sampled-image-mismatch",
           .spec = "SPIR-V 3.3.10, OpSampledImage",
           .message = "the image {0} has type {1}, but the result type wraps {2}",
           .help = "Wrap the image's own type; the two may differ in Depth alone.")
SPVET_RULE(sampled_image_consumer, "sampled-image-consumer", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Universal Validation Rules",
           .message = "the sampled image {0} goes to an {1} ({2}), which cannot take one",
           .help = "Pass the image and the sampler separately, and combine them where you sample.")
SPVET_RULE(
    sampled_image_leaves_block, "sampled-image-leaves-block", .fault = Fault::id,
    .spec = "SPIR-V 2.16.1, Universal Validation Rules",
    .message = "the sampled image {0} is used by an {1} ({2}) outside the block that makes it",
    .help = "Repeat the OpSampledImage in each block that samples.")

SPVET_ON(check_sampled_image, Op::SampledImage)
SPVET_ON(check_image_extraction, Op::Image)
SPVET_ON_USE(check_sampled_image_use)
