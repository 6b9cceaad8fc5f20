// As in passes/framework/devices.rules.inc, a semicolon parts the need from what the device has.

SPVET_RULE(pipeline_feature, "pipeline-feature", .group = Group::pipeline,
           .spec = "Vulkan, Pipelines", .message = "needs {0} for {1}; {2} lacks it",
           .help = "Enable that on devices that have it, and give the others a variant without.")
SPVET_RULE(pipeline_limit, "pipeline-limit", .group = Group::pipeline, .spec = "Vulkan, Limits",
           .message = "needs {0} {1}; {2} has {3} ({4})",
           .help = "Stay within the limit, or give this device another pipeline.")
