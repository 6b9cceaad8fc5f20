SPVET_NEEDS(find_image_processing_needs,
            any_of(Capability::TextureSampleWeightedQCOM, Capability::TextureBoxFilterQCOM,
                   Capability::TextureBlockMatchQCOM, Capability::TextureBlockMatch2QCOM))
SPVET_VUID(RuntimeSpirv, OpImageSampleWeightedQCOM, 06980, rule::no_device_strict)
SPVET_VUID(RuntimeSpirv, OpImageBlockMatchSSDQCOM, 06983, rule::no_device_strict)
SPVET_VUID(RuntimeSpirv, OpImageBlockMatchWindow, 09220, rule::no_device_strict)
SPVET_VUID(RuntimeSpirv, tileShadingImageProcessing, 10712, rule::device_feature_strict)
