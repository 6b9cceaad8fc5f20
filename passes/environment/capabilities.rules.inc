SPVET_RULE(capability_not_allowed, "capability-not-allowed", .fault = Fault::capability,
           .spec = "Vulkan, Capabilities; OpenCL SPIR-V Environment, Required Capabilities",
           .message = "{0} does not take the capability {1}{2}",
           .help =
               "Check that --target-env names the API that the module was compiled for. Otherwise "
               "remove the capability and what uses it.")
SPVET_RULE(
    capability_outside_vulkan, "capability-outside-vulkan", .group = Group::strict,
    .fault = Fault::capability, .spec = "Vulkan, Capabilities",
    .message = "{0} does not take the capability {1}{2}",
    .help =
        "VK_KHR_spirv_1_4 adds no capabilities to Vulkan 1.1. Remove this one and what uses it.")

SPVET_ON(check_capability_declaration, Op::Capability)
