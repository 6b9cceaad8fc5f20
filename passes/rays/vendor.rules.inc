SPVET_RULE(vendor_ray_stage, "vendor-ray-stage", .group = Group::strict, .fault = Fault::id,
           .spec = "SPV_NV_ray_tracing and its successors, under the instruction",
           .message = "{op} is used from a {0} entry point; it is allowed only in {1}",
           .help = "Keep it out of every function that this entry point calls, directly or not.")

SPVET_ON(check_vendor_ray_instruction, Op::TraceNV, Op::TraceMotionNV, Op::TraceRayMotionNV,
         Op::ExecuteCallableNV, Op::HitObjectRecordHitMotionNV,
         Op::HitObjectRecordHitWithIndexMotionNV, Op::HitObjectRecordMissMotionNV,
         Op::FetchMicroTriangleVertexPositionNV, Op::FetchMicroTriangleVertexBarycentricNV,
         Op::IgnoreIntersectionNV, Op::TerminateRayNV)
