SPVET_RULE(
    memory_model_not_allowed, "memory-model-not-allowed", .spec = "SPIR-V 3.3, OpMemoryModel",
    .message = "the {0} model is {1}; {2} needs {3}",
    .help = "Change OpMemoryModel, or check that the target environment is the one you meant.")
SPVET_RULE(
    sampler_addressing_missing, "sampler-addressing-missing", .fault = Fault::layout,
    .spec = "SPV_NV_bindless_texture",
    .message = "the module declares BindlessTextureNV but has no OpSamplerImageAddressingModeNV",
    .help = "State the width of image and sampler handles, 32 or 64, right after OpMemoryModel.")

SPVET_ON(check_memory_model_choice, Op::MemoryModel)
SPVET_ON(check_sampler_addressing_width, Op::SamplerImageAddressingModeNV)

SPVET_VUID(StandaloneSpirv, None, 04635, rule::memory_model_not_allowed)
