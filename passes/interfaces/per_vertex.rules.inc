SPVET_RULE(interface_not_arrayed, "interface-not-arrayed", .group = Group::strict,
           .spec = "Vulkan, Shader Interfaces, Interface Matching",
           .message =
               "the {0} variable {1} of a {2} entry point has type {3}; it needs an outer array, "
               "with an element for each {4}",
           .help =
               "Wrap the type in an array, even for one vertex. Data of a whole patch takes the "
               "Patch decoration.")

SPVET_ON_MODULE(check_per_vertex_arrays, Group::strict, Api::vulkan,
                stages::kTessellation | stages::kMesh | ExecutionModel::Geometry)
