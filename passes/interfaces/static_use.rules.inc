SPVET_RULE(interface_unlisted, "interface-unlisted", .fault = Fault::id,
           .spec = "SPIR-V 3.3, OpEntryPoint",
           .message = "the entry point {0} uses the {1} variable {2} without listing it",
           .help =
               "Add it to OpEntryPoint. From SPIR-V 1.4, that list covers every storage class, not "
               "only Input and Output.")
SPVET_RULE(push_constants_used_twice, "push-constants-used-twice", .fault = Fault::id,
           .spec = "Vulkan, Push Constant Interface",
           .message = "the entry point {0} uses {1} as well as another PushConstant variable",
           .help = "Merge the push constants of one entry point into a single block.")

SPVET_VUID(StandaloneSpirv, OpEntryPoint, 06674, rule::push_constants_used_twice)
