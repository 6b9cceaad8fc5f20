SPVET_RULE(entry_point_signature, "entry-point-signature", .fault = Fault::id,
           .spec = "SPIR-V 2.16.1, Entry Point",
           .message = "the entry point {0} {1} {2}; expected {3}",
           .help = "Pass values in and out through variables. Only kernels take parameters.")
SPVET_RULE(entry_point_name_repeated, "entry-point-name-repeated",
           .spec = "SPIR-V 3.3, OpEntryPoint",
           .message = "the name {0} is already taken by the {1} entry point at {2}",
           .help = "Rename one of them. A name may repeat only across execution models.")
SPVET_RULE(entry_point_called, "entry-point-called", .fault = Fault::binary,
           .spec = "SPIR-V 2.16.1, Entry Point",
           .message = "{0} is an entry point, and is also called at {1}",
           .help = "Move its body to an ordinary function, and call that from both places.")
SPVET_RULE(mesh_models_mixed, "mesh-models-mixed", .fault = Fault::layout,
           .spec = "SPV_EXT_mesh_shader",
           .message = "the module has both a {0} and a {1} entry point",
           .help = "Keep the NV and the EXT forms of task and mesh shaders in separate modules.")

SPVET_ON_MODULE(check_entry_points, Section::entry_points)

SPVET_VUID(StandaloneSpirv, None, 04633, rule::entry_point_signature)
SPVET_VUID(StandaloneSpirv, MeshEXT, 07102, rule::mesh_models_mixed)
