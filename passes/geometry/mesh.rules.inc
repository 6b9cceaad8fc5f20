SPVET_RULE(mesh_output_count, "mesh-output-count", .fault = Fault::id,
           .spec = "SPV_EXT_mesh_shader, OpSetMeshOutputsEXT",
           .message = "{0} of {op} is {1}, but an entry point that runs it declares {2} {3}",
           .help = "Emit fewer vertices or primitives, or raise the maximum in the execution mode.")

SPVET_SIGNATURE((Op::EmitMeshTasksEXT, Op::SetMeshOutputsEXT), kNoResult, kUnsigned32Scalar,
                kUnsigned32Scalar, kUnsigned32Scalar)
SPVET_ON(check_emit_mesh_tasks, Op::EmitMeshTasksEXT)
SPVET_ON(check_set_mesh_outputs, Op::SetMeshOutputsEXT)
