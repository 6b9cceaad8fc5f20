SPVET_NEEDS(find_unformatted_image_needs, kHoldsImageOrSampler)
SPVET_ENTRY_NEEDS(find_store_needs,
                  stages::kTessellation | ExecutionModel::Vertex | ExecutionModel::Geometry |
                      ExecutionModel::Fragment,
                  kAlways)
SPVET_ENTRY_NEEDS(find_unsized_uniform_needs, Stages::all(), kHoldsRuntimeArray)
SPVET_VUID(RuntimeSpirv, NonWritable, 06340, rule::device_feature, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, NonWritable, 06341, rule::device_feature, rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, apiVersion, 07954, rule::device_feature)
SPVET_VUID(RuntimeSpirv, apiVersion, 07955, rule::device_feature)
SPVET_VUID(RuntimeSpirv, shaderUniformBufferUnsizedArray, 11806, rule::device_feature)
