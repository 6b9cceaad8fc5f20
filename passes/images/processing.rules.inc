SPVET_RULE(image_processing_decoration_missing, "image-processing-decoration-missing",
           .spec = "SPV_QCOM_image_processing",
           .message = "{0} feeds an {1}, so it must be loaded from a variable decorated {2}",
           .help = "Decorate the variable, and pass what is loaded from it straight on.")
SPVET_RULE(image_processing_texture_misused, "image-processing-texture-misused",
           .spec = "SPV_QCOM_image_processing",
           .message = "{op} uses {0}, which {1} sets aside for image processing instructions",
           .help = "Bind the texture a second time, without the decoration, for ordinary use.")
SPVET_RULE(image_processing_operand_type, "image-processing-operand-type", .group = Group::strict,
           .spec = "SPV_QCOM_image_processing", .message = "{0} of {op} has type {1}; expected {2}",
           .help = "Textures are sampled images; positions and sizes have two components.")

SPVET_ON(check_box_filter, Op::ImageBoxFilterQCOM)
SPVET_ON(check_weighted_sampling, Op::ImageSampleWeightedQCOM)
SPVET_ON(check_block_match, Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM,
         Op::ImageBlockMatchWindowSSDQCOM, Op::ImageBlockMatchWindowSADQCOM,
         Op::ImageBlockMatchGatherSSDQCOM, Op::ImageBlockMatchGatherSADQCOM)
SPVET_ON_MODULE(check_processing_texture_uses,
                any_of(Decoration::WeightTextureQCOM, Decoration::BlockMatchTextureQCOM,
                       Decoration::BlockMatchSamplerQCOM))
