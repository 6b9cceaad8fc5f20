SPVET_NEEDS(find_declared_needs, kAlways)
SPVET_RULE(capability_not_in_vulkan, "capability-not-in-vulkan", .group = Group::device,
           .fault = Fault::capability, .spec = "Vulkan, Capabilities",
           .message = "no Vulkan device has the capability {0}",
           .help = "Compile for Vulkan: no feature or extension allows this capability.")
SPVET_RULE(extension_not_in_vulkan, "extension-not-in-vulkan", .group = Group::device,
           .fault = Fault::extension, .spec = "Vulkan, SPIR-V Extensions",
           .message = "no Vulkan device has the extension {0}",
           .help = "Compile without it, or strip it, as `spirv-opt --strip-nonsemantic` does.")
SPVET_VUID(VkShaderModuleCreateInfo, pCode, 08737, rule::device_version)
SPVET_VUID(VkShaderModuleCreateInfo, pCode, 08739, rule::capability_not_in_vulkan)
SPVET_VUID(VkShaderModuleCreateInfo, pCode, 08740, rule::device_capability,
           rule::device_feature_strict)
SPVET_VUID(VkShaderModuleCreateInfo, pCode, 08741, rule::extension_not_in_vulkan)
SPVET_VUID(VkShaderModuleCreateInfo, pCode, 08742, rule::device_extension,
           rule::device_feature_strict)
