SPVET_RULE(interpolation_on_nested_member, "interpolation-on-nested-member", .group = Group::strict,
           .spec = "SPIR-V 2.16.2, Validation Rules for Shader Capabilities",
           .message =
               "{0} is nested in the {1} variable {2}, but its members have Patch or an "
               "interpolation decoration",
           .help = "Move the decoration to the variable, or to a member of its outermost struct.")
SPVET_RULE(
    flat_missing_in_composite, "flat-missing-in-composite", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message = "the fragment input {0} holds {1}, with integers or doubles that are not Flat",
    .help = "Decorate the variable, or each such member of its block, with Flat.")
SPVET_RULE(
    interpolation_mixed, "interpolation-mixed", .group = Group::strict,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "the fragment inputs {0} and {1} share location {2}, but are interpolated differently",
    .help = "Pack together only inputs with the same interpolation decorations.")

SPVET_VUID(StandaloneSpirv, Input, 10604, rule::interpolation_mixed)
