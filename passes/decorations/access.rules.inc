SPVET_RULE(decoration_memory_model, "decoration-memory-model", .fault = Fault::id,
           .spec = "SPIR-V 3.2.19, Decoration",
           .message = "{0}{1} has {2}, which the Vulkan memory model does not take",
           .help =
               "Say it on each access instead, with the Volatile, MakePointerAvailable and "
               "MakePointerVisible operands or their image forms.")
