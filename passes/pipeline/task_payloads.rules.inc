SPVET_RULE(payload_mismatch, "payload-mismatch", .group = Group::pipeline,
           .spec = "Vulkan, Mesh Shading",
           .message = "the mesh stage uses a payload of {0} bytes, but the task stage passes {1}",
           .help = "Declare the payload once, in a file that both shaders include.")
SPVET_RULE(payload_without_task, "payload-without-task", .group = Group::strict,
           .spec = "Vulkan, Mesh Shading",
           .message = "the mesh stage uses a payload, but the pipeline has no task stage",
           .help = "Add the task stage, or make sure that the access is never reached.")
SPVET_RULE(draw_index_after_task, "draw-index-after-task", .group = Group::pipeline,
           .spec = "Vulkan, Built-In Variables",
           .message = "a mesh stage that follows a task stage cannot have DrawIndex",
           .help = "Read it in the task stage, and pass it in the payload.")
SPVET_ON_PIPELINE(check_task_and_mesh)

SPVET_VUID(RuntimeSpirv, MeshEXT, 12380, rule::payload_mismatch, rule::payload_without_task)
SPVET_VUID(VkGraphicsPipelineCreateInfo, pStages, 09631, rule::draw_index_after_task)
SPVET_VUID(vkCreateShadersEXT, pCreateInfos, 09632, rule::draw_index_after_task)
