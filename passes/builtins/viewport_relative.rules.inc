SPVET_RULE(viewport_relative_misused, "viewport-relative-misused", .group = Group::strict,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{0} has ViewportRelativeNV, but {1}",
           .help =
               "Put it on the Layer output of a vertex, tessellation evaluation or geometry shader "
               "that also picks its viewports.")

SPVET_ON_MODULE(check_viewport_relative, Decoration::ViewportRelativeNV, Api::vulkan)

SPVET_VUID(StandaloneSpirv, ViewportRelativeNV, 04672, rule::viewport_relative_misused)
SPVET_VUID(StandaloneSpirv, ViewportRelativeNV, 04673, rule::viewport_relative_misused)
