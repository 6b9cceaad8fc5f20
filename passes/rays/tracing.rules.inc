SPVET_SIGNATURE((Op::TraceRayKHR), kNoResult, type_class(Op::TypeAccelerationStructureKHR),
                kInt32Scalar, kInt32Scalar, kInt32Scalar, kInt32Scalar, kInt32Scalar,
                kFloat.vector(3).bits(32), kFloat32Scalar, kFloat.vector(3).bits(32),
                kFloat32Scalar)
SPVET_SIGNATURE((Op::ExecuteCallableKHR), kNoResult, kUnsigned32Scalar)
SPVET_SIGNATURE((Op::ReportIntersectionKHR), kBool.scalar(), kFloat32Scalar, kUnsigned32Scalar)
SPVET_ON(check_trace_ray, Op::TraceRayKHR, Op::TraceRayMotionNV)
SPVET_ON(check_execute_callable, Op::ExecuteCallableKHR)
SPVET_ON(check_report_intersection, Op::ReportIntersectionKHR)
SPVET_ON(check_any_hit_exit, Op::IgnoreIntersectionKHR, Op::TerminateRayKHR)
