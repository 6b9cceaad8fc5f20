SPVET_SIGNATURE((Op::HitObjectIsEmptyNV, Op::HitObjectIsEmptyEXT, Op::HitObjectIsHitNV,
                 Op::HitObjectIsHitEXT, Op::HitObjectIsMissNV, Op::HitObjectIsMissEXT,
                 Op::HitObjectIsSphereHitNV, Op::HitObjectIsLSSHitNV),
                kBool.scalar())
SPVET_SIGNATURE((Op::HitObjectGetHitKindNV, Op::HitObjectGetHitKindEXT,
                 Op::HitObjectGetPrimitiveIndexNV, Op::HitObjectGetPrimitiveIndexEXT,
                 Op::HitObjectGetGeometryIndexNV, Op::HitObjectGetGeometryIndexEXT,
                 Op::HitObjectGetInstanceIdNV, Op::HitObjectGetInstanceIdEXT,
                 Op::HitObjectGetInstanceCustomIndexNV, Op::HitObjectGetInstanceCustomIndexEXT,
                 Op::HitObjectGetShaderBindingTableRecordIndexNV,
                 Op::HitObjectGetShaderBindingTableRecordIndexEXT, Op::HitObjectGetClusterIdNV,
                 Op::HitObjectGetRayFlagsEXT),
                kInt32Scalar)
SPVET_SIGNATURE((Op::HitObjectGetShaderRecordBufferHandleNV,
                 Op::HitObjectGetShaderRecordBufferHandleEXT),
                kInt.vector(2).bits(32))
SPVET_SIGNATURE((Op::HitObjectGetCurrentTimeNV, Op::HitObjectGetCurrentTimeEXT,
                 Op::HitObjectGetRayTMinNV, Op::HitObjectGetRayTMinEXT, Op::HitObjectGetRayTMaxNV,
                 Op::HitObjectGetRayTMaxEXT, Op::HitObjectGetSphereRadiusNV),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectGetObjectRayOriginNV, Op::HitObjectGetObjectRayOriginEXT,
                 Op::HitObjectGetObjectRayDirectionNV, Op::HitObjectGetObjectRayDirectionEXT,
                 Op::HitObjectGetWorldRayOriginNV, Op::HitObjectGetWorldRayOriginEXT,
                 Op::HitObjectGetWorldRayDirectionNV, Op::HitObjectGetWorldRayDirectionEXT,
                 Op::HitObjectGetSpherePositionNV),
                kFloat.vector(3).bits(32))
SPVET_SIGNATURE((Op::HitObjectTraceRayNV, Op::HitObjectTraceRayEXT,
                 Op::HitObjectTraceReorderExecuteEXT),
                kNoResult, kAny, type_class(Op::TypeAccelerationStructureKHR), kInt32Scalar,
                kUnsigned32Scalar, kUnsigned32Scalar, kUnsigned32Scalar, kUnsigned32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectTraceRayMotionNV, Op::HitObjectTraceRayMotionEXT,
                 Op::HitObjectTraceMotionReorderExecuteEXT),
                kNoResult, kAny, type_class(Op::TypeAccelerationStructureKHR), kInt32Scalar,
                kUnsigned32Scalar, kUnsigned32Scalar, kUnsigned32Scalar, kUnsigned32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar, kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectRecordHitNV), kNoResult, kAny,
                type_class(Op::TypeAccelerationStructureKHR), kInt32Scalar, kInt32Scalar,
                kInt32Scalar, kUnsigned32Scalar, kUnsigned32Scalar, kUnsigned32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectRecordHitWithIndexNV), kNoResult, kAny,
                type_class(Op::TypeAccelerationStructureKHR), kInt32Scalar, kInt32Scalar,
                kInt32Scalar, kUnsigned32Scalar, kUnsigned32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar, kFloat.vector(3).bits(32), kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectRecordMissNV), kNoResult, kAny, kUnsigned32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectRecordMissEXT, Op::HitObjectRecordMissMotionEXT), kNoResult, kAny,
                kInt32Scalar, kUnsigned32Scalar, kFloat.vector(3).bits(32), kFloat32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat32Scalar)
SPVET_SIGNATURE((Op::HitObjectRecordFromQueryEXT), kNoResult, kAny,
                pointer_to(type_class(Op::TypeRayQueryKHR)), kInt32Scalar, kAny, kUnsigned32Scalar)
SPVET_SIGNATURE((Op::HitObjectSetShaderBindingTableRecordIndexEXT), kNoResult, kAny, kInt32Scalar)
SPVET_SIGNATURE((Op::ReorderThreadWithHintNV, Op::ReorderThreadWithHintEXT), kNoResult,
                kInt32Scalar, kInt32Scalar)

SPVET_ON(check_hit_object_nv, Op::HitObjectIsEmptyNV, Op::HitObjectIsHitNV, Op::HitObjectIsMissNV,
         Op::HitObjectIsSphereHitNV, Op::HitObjectIsLSSHitNV, Op::HitObjectGetHitKindNV,
         Op::HitObjectGetPrimitiveIndexNV, Op::HitObjectGetGeometryIndexNV,
         Op::HitObjectGetInstanceIdNV, Op::HitObjectGetInstanceCustomIndexNV,
         Op::HitObjectGetShaderBindingTableRecordIndexNV, Op::HitObjectGetClusterIdNV,
         Op::HitObjectGetShaderRecordBufferHandleNV, Op::HitObjectGetCurrentTimeNV,
         Op::HitObjectGetRayTMinNV, Op::HitObjectGetRayTMaxNV, Op::HitObjectGetSphereRadiusNV,
         Op::HitObjectGetObjectRayOriginNV, Op::HitObjectGetObjectRayDirectionNV,
         Op::HitObjectGetWorldRayOriginNV, Op::HitObjectGetWorldRayDirectionNV,
         Op::HitObjectGetSpherePositionNV, Op::HitObjectTraceRayNV, Op::HitObjectTraceRayMotionNV,
         Op::HitObjectRecordHitNV, Op::HitObjectRecordHitWithIndexNV, Op::HitObjectRecordMissNV,
         Op::HitObjectGetWorldToObjectNV, Op::HitObjectGetObjectToWorldNV,
         Op::HitObjectRecordEmptyNV, Op::HitObjectExecuteShaderNV, Op::HitObjectGetAttributesNV,
         Op::HitObjectGetLSSPositionsNV, Op::HitObjectGetLSSRadiiNV,
         Op::ReorderThreadWithHitObjectNV)
SPVET_ON(check_hit_object_ext, Op::HitObjectIsEmptyEXT, Op::HitObjectIsHitEXT,
         Op::HitObjectIsMissEXT, Op::HitObjectGetHitKindEXT, Op::HitObjectGetPrimitiveIndexEXT,
         Op::HitObjectGetGeometryIndexEXT, Op::HitObjectGetInstanceIdEXT,
         Op::HitObjectGetInstanceCustomIndexEXT, Op::HitObjectGetShaderBindingTableRecordIndexEXT,
         Op::HitObjectGetRayFlagsEXT, Op::HitObjectGetShaderRecordBufferHandleEXT,
         Op::HitObjectGetCurrentTimeEXT, Op::HitObjectGetRayTMinEXT, Op::HitObjectGetRayTMaxEXT,
         Op::HitObjectGetObjectRayOriginEXT, Op::HitObjectGetObjectRayDirectionEXT,
         Op::HitObjectGetWorldRayOriginEXT, Op::HitObjectGetWorldRayDirectionEXT,
         Op::HitObjectTraceRayEXT, Op::HitObjectTraceReorderExecuteEXT,
         Op::HitObjectTraceRayMotionEXT, Op::HitObjectTraceMotionReorderExecuteEXT,
         Op::HitObjectRecordMissEXT, Op::HitObjectRecordMissMotionEXT,
         Op::HitObjectRecordFromQueryEXT, Op::HitObjectSetShaderBindingTableRecordIndexEXT,
         Op::HitObjectGetWorldToObjectEXT, Op::HitObjectGetObjectToWorldEXT,
         Op::HitObjectRecordEmptyEXT, Op::HitObjectExecuteShaderEXT, Op::HitObjectGetAttributesEXT,
         Op::HitObjectGetIntersectionTriangleVertexPositionsEXT,
         Op::HitObjectReorderExecuteShaderEXT, Op::ReorderThreadWithHitObjectEXT)
SPVET_ON(check_motion_hit_record, Op::HitObjectRecordHitMotionNV,
         Op::HitObjectRecordHitWithIndexMotionNV)
SPVET_ON(check_hit_object_data, Op::HitObjectTraceRayNV, Op::HitObjectTraceRayEXT,
         Op::HitObjectTraceReorderExecuteEXT, Op::HitObjectTraceRayMotionNV,
         Op::HitObjectTraceRayMotionEXT, Op::HitObjectTraceMotionReorderExecuteEXT,
         Op::HitObjectRecordHitNV, Op::HitObjectRecordHitWithIndexNV,
         Op::HitObjectRecordFromQueryEXT, Op::HitObjectExecuteShaderNV,
         Op::HitObjectExecuteShaderEXT, Op::HitObjectGetAttributesNV, Op::HitObjectGetAttributesEXT,
         Op::HitObjectReorderExecuteShaderEXT)
SPVET_ON(check_reordering, Op::HitObjectTraceReorderExecuteEXT,
         Op::HitObjectTraceMotionReorderExecuteEXT, Op::ReorderThreadWithHintNV,
         Op::ReorderThreadWithHintEXT, Op::HitObjectReorderExecuteShaderEXT,
         Op::ReorderThreadWithHitObjectNV, Op::ReorderThreadWithHitObjectEXT)
