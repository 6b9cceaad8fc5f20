SPVET_SIGNATURE((Op::RayQueryInitializeKHR), kNoResult, pointer_to(type_class(Op::TypeRayQueryKHR)),
                type_class(Op::TypeAccelerationStructureKHR), kInt32Scalar, kInt32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::RayQueryTerminateKHR, Op::RayQueryConfirmIntersectionKHR), kNoResult,
                pointer_to(type_class(Op::TypeRayQueryKHR)))
SPVET_SIGNATURE((Op::RayQueryGenerateIntersectionKHR), kNoResult,
                pointer_to(type_class(Op::TypeRayQueryKHR)), kFloat32Scalar)
SPVET_SIGNATURE((Op::RayQueryProceedKHR, Op::RayQueryIsSphereHitNV, Op::RayQueryIsLSSHitNV,
                 Op::RayQueryGetIntersectionFrontFaceKHR,
                 Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR),
                kBool.scalar(), pointer_to(type_class(Op::TypeRayQueryKHR)), constant(kInt32Scalar))
SPVET_SIGNATURE((Op::RayQueryGetRayFlagsKHR, Op::RayQueryGetIntersectionTypeKHR,
                 Op::RayQueryGetIntersectionInstanceCustomIndexKHR,
                 Op::RayQueryGetIntersectionInstanceIdKHR,
                 Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
                 Op::RayQueryGetIntersectionGeometryIndexKHR,
                 Op::RayQueryGetIntersectionPrimitiveIndexKHR,
                 Op::RayQueryGetIntersectionClusterIdNV),
                kInt32Scalar, pointer_to(type_class(Op::TypeRayQueryKHR)), constant(kInt32Scalar))
SPVET_SIGNATURE((Op::RayQueryGetRayTMinKHR, Op::RayQueryGetIntersectionTKHR,
                 Op::RayQueryGetIntersectionSphereRadiusNV,
                 Op::RayQueryGetIntersectionLSSHitValueNV),
                kFloat32Scalar, pointer_to(type_class(Op::TypeRayQueryKHR)), constant(kInt32Scalar))
SPVET_SIGNATURE((Op::RayQueryGetIntersectionBarycentricsKHR), kFloat.vector(2).bits(32),
                pointer_to(type_class(Op::TypeRayQueryKHR)), constant(kInt32Scalar))
SPVET_SIGNATURE((Op::RayQueryGetWorldRayDirectionKHR, Op::RayQueryGetWorldRayOriginKHR,
                 Op::RayQueryGetIntersectionObjectRayDirectionKHR,
                 Op::RayQueryGetIntersectionObjectRayOriginKHR,
                 Op::RayQueryGetIntersectionSpherePositionNV),
                kFloat.vector(3).bits(32), pointer_to(type_class(Op::TypeRayQueryKHR)),
                constant(kInt32Scalar))
SPVET_SIGNATURE((Op::RayQueryGetIntersectionObjectToWorldKHR,
                 Op::RayQueryGetIntersectionWorldToObjectKHR,
                 Op::RayQueryGetIntersectionTriangleVertexPositionsKHR,
                 Op::RayQueryGetIntersectionLSSPositionsNV, Op::RayQueryGetIntersectionLSSRadiiNV),
                kAny, pointer_to(type_class(Op::TypeRayQueryKHR)), constant(kInt32Scalar))

SPVET_ON(check_ray_query_source, Op::RayQueryInitializeKHR, Op::RayQueryTerminateKHR,
         Op::RayQueryConfirmIntersectionKHR, Op::RayQueryGenerateIntersectionKHR,
         Op::RayQueryProceedKHR, Op::RayQueryIsSphereHitNV, Op::RayQueryIsLSSHitNV,
         Op::RayQueryGetIntersectionFrontFaceKHR, Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR,
         Op::RayQueryGetRayFlagsKHR, Op::RayQueryGetIntersectionTypeKHR,
         Op::RayQueryGetIntersectionInstanceCustomIndexKHR,
         Op::RayQueryGetIntersectionInstanceIdKHR,
         Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
         Op::RayQueryGetIntersectionGeometryIndexKHR, Op::RayQueryGetIntersectionPrimitiveIndexKHR,
         Op::RayQueryGetIntersectionClusterIdNV, Op::RayQueryGetRayTMinKHR,
         Op::RayQueryGetIntersectionTKHR, Op::RayQueryGetIntersectionSphereRadiusNV,
         Op::RayQueryGetIntersectionLSSHitValueNV, Op::RayQueryGetIntersectionBarycentricsKHR,
         Op::RayQueryGetWorldRayDirectionKHR, Op::RayQueryGetWorldRayOriginKHR,
         Op::RayQueryGetIntersectionObjectRayDirectionKHR,
         Op::RayQueryGetIntersectionObjectRayOriginKHR, Op::RayQueryGetIntersectionSpherePositionNV,
         Op::RayQueryGetIntersectionObjectToWorldKHR, Op::RayQueryGetIntersectionWorldToObjectKHR,
         Op::RayQueryGetIntersectionTriangleVertexPositionsKHR,
         Op::RayQueryGetIntersectionLSSPositionsNV, Op::RayQueryGetIntersectionLSSRadiiNV)
SPVET_ON(check_ray_query_flags, Op::RayQueryInitializeKHR)
