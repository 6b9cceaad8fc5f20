SPVET_RULE(execution_scope_not_allowed, "execution-scope-not-allowed",
           .spec = "SPIR-V 3.2.26, Scope <id>, and the environment's limits on it",
           .message = "the execution scope of {op} is {0}; expected {1}",
           .help = "To order memory more widely, widen the memory scope instead.")
SPVET_RULE(memory_scope_not_allowed, "memory-scope-not-allowed",
           .spec = "SPIR-V 3.2.26, Scope <id>, and the environment's limits on it",
           .message = "the memory scope of {op} is {0}, but {1}",
           .help = "Choose the narrowest supported scope that covers all who share the memory.")
SPVET_RULE(
    subgroup_scope_without_capability, "subgroup-scope-without-capability",
    .group = Group::pedantic, .fault = Fault::capability,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "{op} has the memory scope Subgroup, in a module that declares no use of subgroups",
    .help = "Declare the capability GroupNonUniform.")

SPVET_VUID(StandaloneSpirv, None, 04636, rule::execution_scope_not_allowed)
SPVET_VUID(StandaloneSpirv, None, 04637, rule::wrong_stage)
SPVET_VUID(StandaloneSpirv, None, 04638, rule::memory_scope_not_allowed)
SPVET_VUID(StandaloneSpirv, None, 04640, rule::wrong_stage)
SPVET_VUID(StandaloneSpirv, ExecutionModel, 07320, rule::memory_scope_not_allowed)
SPVET_VUID(StandaloneSpirv, None, 07321, rule::wrong_stage)
SPVET_VUID(StandaloneSpirv, SubgroupVoteKHR, 07951, rule::subgroup_scope_without_capability,
           rule::memory_scope_not_allowed)
