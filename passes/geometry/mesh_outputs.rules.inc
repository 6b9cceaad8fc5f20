
SPVET_RULE(
    mesh_write_too_early, "mesh-write-too-early", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "the mesh shader {0} writes an output here, where no OpSetMeshOutputsEXT can have run",
    .help = "Set the vertex and primitive counts first.")

SPVET_ON_MODULE(check_mesh_write_order, Group::strict, Api::vulkan, Capability::MeshShadingEXT)

SPVET_VUID(StandaloneSpirv, MeshEXT, 07106, rule::mesh_write_too_early)
