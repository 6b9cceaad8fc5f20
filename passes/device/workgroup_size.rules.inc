SPVET_ENTRY_NEEDS(find_workgroup_size_needs,
                  Stages(ExecutionModel::GLCompute) | ExecutionModel::TaskEXT |
                      ExecutionModel::MeshEXT,
                  kAlways)
SPVET_ENTRY_NEEDS(find_tile_rate_needs, ExecutionModel::GLCompute, Capability::TileShadingQCOM)

SPVET_VUID(RuntimeSpirv, x, 06429, rule::device_limit)
SPVET_VUID(RuntimeSpirv, y, 06430, rule::device_limit)
SPVET_VUID(RuntimeSpirv, z, 06431, rule::device_limit)
SPVET_VUID(RuntimeSpirv, x, 06432, rule::device_limit)
SPVET_VUID(RuntimeSpirv, TaskEXT, 07291, rule::device_limit)
SPVET_VUID(RuntimeSpirv, TaskEXT, 07292, rule::device_limit)
SPVET_VUID(RuntimeSpirv, TaskEXT, 07293, rule::device_limit)
SPVET_VUID(RuntimeSpirv, TaskEXT, 07294, rule::device_limit)
SPVET_VUID(RuntimeSpirv, MeshEXT, 07295, rule::device_limit)
SPVET_VUID(RuntimeSpirv, MeshEXT, 07296, rule::device_limit)
SPVET_VUID(RuntimeSpirv, MeshEXT, 07297, rule::device_limit)
SPVET_VUID(RuntimeSpirv, MeshEXT, 07298, rule::device_limit)
SPVET_VUID(RuntimeSpirv, x, 10702, rule::device_limit_strict)
SPVET_VUID(RuntimeSpirv, y, 10703, rule::device_limit_strict)
