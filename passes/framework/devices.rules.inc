// The rules that a Requirement may name. In each message, what is needed comes before the first
// semicolon and what the device has after it, so that those of several devices can be joined.

SPVET_RULE(device_version, "device-version", .group = Group::device, .fault = Fault::version,
           .spec = "Vulkan, Versions and Formats",
           .message = "needs SPIR-V 1.{0}; {3} takes versions up to 1.{4}",
           .help = "Compile for the device's Vulkan version, as with `--target-env vulkan1.1`.")
SPVET_RULE(device_capability, "device-capability", .group = Group::device,
           .fault = Fault::capability, .spec = "Vulkan, Capabilities",
           .message = "needs {1} for the capability {0}; {3} lacks it",
           .help = "Enable that on devices that have it, and give the others a variant without.")
SPVET_RULE(device_extension, "device-extension", .group = Group::device, .fault = Fault::extension,
           .spec = "Vulkan, SPIR-V Extensions", .message = "needs {1} for {0}; {3} lacks it",
           .help = "Enable that on devices that have it, and give the others a variant without.")
SPVET_RULE(device_feature, "device-feature", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {1} for {0}; {3} lacks it",
           .help = "Enable that on devices that have it, and give the others a variant without.")
SPVET_RULE(device_limit, "device-limit", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {0} {1}; {3} has {4} ({5})",
           .help = "Stay within the limit, or give this device a smaller variant.")
SPVET_RULE(device_stage, "device-stage", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {1} in a {0} shader; {3} allows that in {4} ({5})",
           .help = "Move the work to a stage in which the device allows it.")
SPVET_RULE(device_alignment, "device-alignment", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {1} at byte {0}; {3} takes only multiples of {4} ({5})",
           .help = "Take the offset from the descriptor's size, which OpConstantSizeOfEXT gives.")
SPVET_RULE(device_shape, "device-shape", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {0}; {3} lists no such shape",
           .help = "Choose sizes and types from the device's list, as by specialization constants.")
SPVET_RULE(no_device, "no-device", .group = Group::device,
           .spec = "Vulkan, Runtime SPIR-V Validation", .message = "no Vulkan device allows {0}",
           .help = "Do without it: no feature or extension helps.")

// The same, where Khronos' validation layer has no check.
SPVET_RULE(device_feature_strict, "device-feature-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {1} for {0}; {3} lacks it",
           .help = "Enable that on devices that have it, and give the others a variant without.")
SPVET_RULE(device_limit_strict, "device-limit-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {0} {1}; {3} has {4} ({5})",
           .help = "Stay within the limit, or give this device a smaller variant.")
SPVET_RULE(device_float_controls, "device-float-controls", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {0} that differ between {1}; {3} lets {4} differ ({5})",
           .help = "Give floats of every width the same mode.")
SPVET_RULE(device_shape_strict, "device-shape-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation",
           .message = "needs {0}; {3} lists no such shape",
           .help = "Choose sizes and types from the device's list, as by specialization constants.")
SPVET_RULE(no_device_strict, "no-device-strict", .group = Group::strict,
           .spec = "Vulkan, Runtime SPIR-V Validation", .message = "no Vulkan device allows {0}",
           .help = "Do without it: no feature or extension helps.")
