SPVET_ENTRY_NEEDS(find_compute_memory_needs, ExecutionModel::GLCompute, kAlways)
SPVET_ENTRY_NEEDS(find_task_memory_needs, ExecutionModel::TaskEXT, kAlways)
SPVET_ENTRY_NEEDS(find_mesh_memory_needs, ExecutionModel::MeshEXT, kAlways)
SPVET_ENTRY_NEEDS(find_mesh_output_memory_needs, ExecutionModel::MeshEXT, Group::strict)

SPVET_VUID(RuntimeSpirv, Workgroup, 06530, rule::device_limit, rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxMeshSharedMemorySize, 08754, rule::device_limit,
           rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxMeshPayloadAndSharedMemorySize, 08755, rule::device_limit,
           rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxMeshOutputMemorySize, 08756, rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxMeshPayloadAndOutputMemorySize, 08757, rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxTaskPayloadSize, 08758, rule::device_limit)
SPVET_VUID(RuntimeSpirv, maxTaskSharedMemorySize, 08759, rule::device_limit,
           rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxTaskPayloadAndSharedMemorySize, 08760, rule::device_limit,
           rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, maxComputeSharedMemorySize, 10168, rule::device_limit,
           rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, OpControlBarrierArriveEXT, 13562, rule::device_limit_strict)
