SPVET_NEEDS(find_small_storage_needs, any_of(kHoldsSmallScalar, kHoldsBFloat16, kHoldsFloat8))
SPVET_VUID(RuntimeSpirv, storageBuffer8BitAccess, 06328, rule::device_feature,
           rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, uniformAndStorageBuffer8BitAccess, 06329, rule::device_feature)
SPVET_VUID(RuntimeSpirv, storagePushConstant8, 06330, rule::device_feature)
SPVET_VUID(RuntimeSpirv, uniformAndStorageBuffer16BitAccess, 06332, rule::device_feature)
SPVET_VUID(RuntimeSpirv, storagePushConstant16, 06333, rule::device_feature)
SPVET_VUID(RuntimeSpirv, workgroupMemoryExplicitLayout8BitAccess, 10756, rule::device_feature)
SPVET_VUID(RuntimeSpirv, workgroupMemoryExplicitLayout16BitAccess, 10757, rule::device_feature)
SPVET_VUID(RuntimeSpirv, storageBuffer16BitAccess, 11161, rule::device_feature,
           rule::device_feature_strict)
SPVET_VUID(RuntimeSpirv, storageInputOutput16, 11162, rule::device_feature)
