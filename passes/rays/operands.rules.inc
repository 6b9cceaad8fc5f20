SPVET_RULE(ray_data_storage, "ray-data-storage",
           .spec = "SPV_KHR_ray_tracing, under the instruction",
           .message = "{0} of {op} is {1}, a variable in {2} storage; expected {3}",
           .help = "Declare a variable in that storage class, and copy the data through it.")
SPVET_RULE(ray_flags_conflict, "ray-flags-conflict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "the ray flags of {op} combine {0} with {1}, which exclude each other",
           .help = "Keep one of the two flags.")

SPVET_ON(check_ray_transform_result, Op::RayQueryGetIntersectionObjectToWorldKHR,
         Op::RayQueryGetIntersectionWorldToObjectKHR, Op::HitObjectGetWorldToObjectNV,
         Op::HitObjectGetWorldToObjectEXT, Op::HitObjectGetObjectToWorldNV,
         Op::HitObjectGetObjectToWorldEXT)
SPVET_ON(check_triangle_positions_result, Op::RayQueryGetIntersectionTriangleVertexPositionsKHR,
         Op::HitObjectGetIntersectionTriangleVertexPositionsEXT)
SPVET_ON(check_swept_sphere_positions_result, Op::RayQueryGetIntersectionLSSPositionsNV,
         Op::HitObjectGetLSSPositionsNV)
SPVET_ON(check_swept_sphere_radii_result, Op::RayQueryGetIntersectionLSSRadiiNV,
         Op::HitObjectGetLSSRadiiNV)
