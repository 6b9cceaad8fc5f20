SPVET_RULE(pipeline_mode_missing, "pipeline-mode-missing", .group = Group::strict,
           .spec = "Vulkan, Pipelines, valid usage of shader stages",
           .message = "Vulkan needs {0} on the {1} entry point {2}{3}",
           .help = "Add an OpExecutionMode for the entry point's function.")
SPVET_RULE(pipeline_mode_zero, "pipeline-mode-zero", .group = Group::strict,
           .spec = "Vulkan, Pipelines, valid usage of shader stages",
           .message = "{0} of the {1} entry point {2} is 0; Vulkan needs at least 1",
           .help = "Give the real count.")

SPVET_ON_MODULE(check_pipeline_modes, Group::strict, Api::vulkan,
                stages::kTessellation | ExecutionModel::Geometry)
