SPVET_RULE(runtime_array_loaded, "runtime-array-loaded", .fault = Fault::id,
           .spec = "SPIR-V 3.3.8, OpLoad",
           .message = "OpLoad reads a whole {0}, whose size is not fixed",
           .help = "Index into the runtime array with OpAccessChain, and load an element.")
SPVET_RULE(mesh_output_read, "mesh-output-read", .fault = Fault::id,
           .spec = "SPV_EXT_mesh_shader; Vulkan, Standalone SPIR-V Validation",
           .message = "a MeshEXT entry point reads {0}, but its outputs are write-only",
           .help = "Keep a copy of the value in Function or Workgroup storage, and read that.")

SPVET_ON_UNLESS(check_load, is_plain_load, Op::Load)
SPVET_ON(check_predicated_load, Op::PredicatedLoadINTEL)

SPVET_VUID(StandaloneSpirv, MeshEXT, 07107, rule::mesh_output_read)
