// The VUIDs that more than one topic reports.
SPVET_VUID(RuntimeSpirv, OpImageWrite, 07112, rule::texel_too_short, rule::no_device)
SPVET_VUID(RuntimeSpirv, samplerDescriptorAlignment, 11476, rule::offset_misaligned,
           rule::device_alignment)
SPVET_VUID(RuntimeSpirv, imageDescriptorAlignment, 11477, rule::offset_misaligned,
           rule::device_alignment)
SPVET_VUID(RuntimeSpirv, bufferDescriptorAlignment, 11478, rule::offset_misaligned,
           rule::device_alignment)
SPVET_VUID(RuntimeSpirv, bufferDescriptorAlignment, 11479, rule::offset_misaligned,
           rule::device_alignment)
SPVET_VUID(StandaloneSpirv, OpTypeRuntimeArray, 04680, rule::member_after_runtime_array,
           rule::runtime_array_variable, rule::runtime_array_nested, rule::type_part,
           rule::runtime_array_member)
SPVET_VUID(StandaloneSpirv, Offset, 04716, rule::xfb_buffer_missing, rule::interface_offset)
SPVET_VUID(StandaloneSpirv, Flat, 04744, rule::flat_missing_in_composite, rule::flat_missing)
SPVET_VUID(StandaloneSpirv, Location, 04919, rule::builtin_struct_not_block,
           rule::member_location_missing)
SPVET_VUID(StandaloneSpirv, Image, 04965, rule::image_access_signedness,
           rule::image_format_mismatch)
SPVET_VUID(StandaloneSpirv, PerVertexKHR, 06777, rule::decoration_storage_class,
           rule::interface_decoration)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 00713, rule::pipeline_mode_zero,
           rule::device_limit_strict)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 00714, rule::pipeline_mode_missing,
           rule::pipeline_mode_zero, rule::device_limit, rule::no_device)
SPVET_VUID(VkPipelineShaderStageCreateInfo, stage, 00715, rule::pipeline_mode_missing,
           rule::pipeline_mode_zero, rule::device_limit, rule::no_device)
SPVET_VUID(RuntimeSpirv, LocalSizeId, 06434, rule::mode_not_allowed, rule::device_feature)
SPVET_VUID(VkPipelineShaderStageCreateInfo, module, 08987, rule::device_limit,
           rule::subgroups_partial)
SPVET_VUID(VkPipelineShaderStageCreateInfo, module, 10169, rule::device_limit,
           rule::no_device_strict, rule::subgroups_partial)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00732, rule::pipeline_mode_missing,
           rule::tessellation_mode_missing)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 00734, rule::pipeline_mode_missing,
           rule::tessellation_mode_missing)
SPVET_VUID(VkPipelineShaderStageCreateInfo, flags, 02785, rule::device_feature_strict,
           rule::pipeline_feature)
