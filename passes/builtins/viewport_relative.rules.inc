SPVET_RULE(viewport_relative_misused, "viewport-relative-misused", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} has ViewportRelativeNV, but {1}",
           .help =
               "Put it on the Layer output of a vertex, tessellation evaluation or geometry shader "
               "that also picks its viewports.")
SPVET_VUID(viewport_relative_misused, "StandaloneSpirv-ViewportRelativeNV-04672")
SPVET_VUID(viewport_relative_misused, "StandaloneSpirv-ViewportRelativeNV-04673")

SPVET_ON_MODULE(check_viewport_relative)
