SPVET_RULE(
    resource_not_non_uniform, "resource-not-non-uniform", .group = Group::suspicious,
    .spec = "Vulkan, Runtime SPIR-V Validation",
    .message =
        "{op} accesses {0}, which is chosen by the NonUniform index {1} but is not decorated "
        "NonUniform",
    .help = "Decorate the operand itself. In GLSL, put nonuniformEXT around a constructed sampler.")

// With descriptor heaps, every access counts as not uniform.
SPVET_ON_MODULE(check_non_uniform_resources, Group::suspicious, Api::vulkan, Decoration::NonUniform,
                unless(Capability::DescriptorHeapEXT))

SPVET_VUID(RuntimeSpirv, subgroupSize, 10149, rule::resource_not_non_uniform)
