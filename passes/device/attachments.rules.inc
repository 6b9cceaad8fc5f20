SPVET_ENTRY_NEEDS(find_input_attachment_needs, ExecutionModel::Fragment,
                  Capability::InputAttachment)
SPVET_ENTRY_NEEDS(find_tile_stage_needs, ExecutionModel::Fragment, Capability::TileShadingQCOM)
SPVET_NEEDS(find_tile_atomic_needs, Capability::TileShadingQCOM)
SPVET_VUID(RuntimeSpirv, None, 09558, rule::device_feature)
SPVET_VUID(RuntimeSpirv, OpTypeImage, 09644, rule::no_device)
SPVET_VUID(RuntimeSpirv, TileShadingQCOM, 10699, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, OpImage, 10706, rule::device_feature_strict)
