// Every option, in the order of `--help`. A reader defines the macros that it wants, and includes
// this file; the others expand to nothing.
//
// SPVET_SWITCH(field, C flag or 0, members of `Switch`...)
// SPVET_LIMIT(field, default, C kind or kNoKind, flag, help)
// SPVET_DESCRIPTOR(field, flag, help), where spvet_options has a member of the same name
// SPVET_OPTION(Type, field, default), for any other type. A reader of this gets the switches and
//     descriptors too. A new type does not compile until it can be hashed and compared, and a span
//     needs storage in the validator, as `levels` has.
//
// An option that has a name in another project's interface adds it below its row:
// SPVET_SHIM(field, Name), or SPVET_SHIM_LAYOUT, exports SPIRV-Tools' spvValidatorOptionsSetName.
// SPVET_FEATURE(member, TYPE, Struct) is a Vulkan structure that can enable the row's `feature`.

#ifndef SPVET_OPTION
#define SPVET_OPTION(...)
#endif
#ifndef SPVET_SWITCH
#define SPVET_SWITCH(field, ...) SPVET_OPTION(bool, field, false)
#endif
#ifndef SPVET_DESCRIPTOR
#define SPVET_DESCRIPTOR(field, ...) SPVET_OPTION(DescriptorLayout, field, {})
#endif
#ifndef SPVET_LIMIT
#define SPVET_LIMIT(...)
#endif
#ifndef SPVET_SHIM
#define SPVET_SHIM(...)
#endif
#ifndef SPVET_SHIM_LAYOUT
#define SPVET_SHIM_LAYOUT(...)
#endif
#ifndef SPVET_FEATURE
#define SPVET_FEATURE(...)
#endif

// The defaults are SPIR-V's universal limits.
SPVET_OPTION(Limits, limits, {})
SPVET_LIMIT(struct_members, 16383, SPVET_LIMIT_STRUCT_MEMBERS, "max-struct-members",
            "Members of a struct")
SPVET_LIMIT(struct_depth, 255, SPVET_LIMIT_STRUCT_DEPTH, "max-struct-depth", "Nesting of structs")
SPVET_LIMIT(local_variables, 524287, SPVET_LIMIT_LOCAL_VARIABLES, "max-local-variables",
            "Variables in all functions")
SPVET_LIMIT(global_variables, 65535, SPVET_LIMIT_GLOBAL_VARIABLES, "max-global-variables",
            "Variables at module scope")
SPVET_LIMIT(switch_branches, 16383, SPVET_LIMIT_SWITCH_BRANCHES, "max-switch-branches",
            "Cases of a switch")
SPVET_LIMIT(function_args, 255, SPVET_LIMIT_FUNCTION_ARGS, "max-function-args",
            "Parameters of a function")
SPVET_LIMIT(control_flow_nesting_depth, 1023, SPVET_LIMIT_CONTROL_FLOW_NESTING_DEPTH,
            "max-control-flow-nesting-depth", "Nesting of constructs")
SPVET_LIMIT(access_chain_indexes, 255, SPVET_LIMIT_ACCESS_CHAIN_INDEXES, "max-access-chain-indexes",
            "Indexes of an access chain")
SPVET_LIMIT(id_bound, 0x3FFFFF, SPVET_LIMIT_ID_BOUND, "max-id-bound", "The header's id bound")

SPVET_SWITCH(relax_block_layout, SPVET_RELAX_BLOCK_LAYOUT, .name = "relax-block-layout",
             .help = "VK_KHR_relaxed_block_layout; on from Vulkan 1.1",
             .feature = "VK_KHR_relaxed_block_layout", .key = device::Key::KHR_relaxed_block_layout,
             .relaxes_layout = true)
SPVET_SHIM(relax_block_layout, RelaxBlockLayout)

SPVET_SWITCH(uniform_buffer_standard_layout, SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT,
             .name = "uniform-buffer-standard-layout", .help = "Uniform buffers may use std430",
             .feature = "uniformBufferStandardLayout",
             .key = device::Key::uniformBufferStandardLayout, .relaxes_layout = true)
SPVET_SHIM(uniform_buffer_standard_layout, UniformBufferStandardLayout)
SPVET_FEATURE(uniformBufferStandardLayout, VULKAN_1_2_FEATURES, Vulkan12Features)
SPVET_FEATURE(uniformBufferStandardLayout, UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES,
              UniformBufferStandardLayoutFeatures)

SPVET_SWITCH(scalar_block_layout, SPVET_SCALAR_BLOCK_LAYOUT, .name = "scalar-block-layout",
             .help = "Blocks may use scalar layout", .feature = "scalarBlockLayout",
             .key = device::Key::scalarBlockLayout, .relaxes_layout = true)
SPVET_SHIM(scalar_block_layout, ScalarBlockLayout)
SPVET_FEATURE(scalarBlockLayout, VULKAN_1_2_FEATURES, Vulkan12Features)
SPVET_FEATURE(scalarBlockLayout, SCALAR_BLOCK_LAYOUT_FEATURES, ScalarBlockLayoutFeatures)

SPVET_SWITCH(workgroup_scalar_block_layout, SPVET_WORKGROUP_SCALAR_BLOCK_LAYOUT,
             .name = "workgroup-scalar-block-layout",
             .help = "Workgroup blocks may use scalar layout",
             .feature = "workgroupMemoryExplicitLayoutScalarBlockLayout",
             .key = device::Key::workgroupMemoryExplicitLayoutScalarBlockLayout_KHR,
             .relaxes_layout = true)
SPVET_SHIM(workgroup_scalar_block_layout, WorkgroupScalarBlockLayout)
SPVET_FEATURE(workgroupMemoryExplicitLayoutScalarBlockLayout,
              WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR,
              WorkgroupMemoryExplicitLayoutFeaturesKHR)

SPVET_SWITCH(skip_block_layout, SPVET_SKIP_BLOCK_LAYOUT, .name = "skip-block-layout",
             .help = "Do not check offsets and strides")
SPVET_SHIM(skip_block_layout, SkipBlockLayout)

SPVET_SWITCH(allow_localsizeid, SPVET_ALLOW_LOCALSIZEID, .name = "allow-localsizeid",
             .help = "LocalSizeId, as with maintenance4", .feature = "maintenance4",
             .key = device::Key::maintenance4)
SPVET_SHIM(allow_localsizeid, AllowLocalSizeId)
SPVET_FEATURE(maintenance4, VULKAN_1_3_FEATURES, Vulkan13Features)
SPVET_FEATURE(maintenance4, MAINTENANCE_4_FEATURES, Maintenance4Features)

SPVET_SWITCH(allow_offset_texture_operand, SPVET_ALLOW_OFFSET_TEXTURE_OPERAND,
             .name = "allow-offset-texture-operand",
             .help = "The Offset image operand, as with maintenance8", .feature = "maintenance8",
             .key = device::Key::maintenance8_KHR, .is_always_recorded = true)
SPVET_SHIM(allow_offset_texture_operand, AllowOffsetTextureOperand)
SPVET_FEATURE(maintenance8, MAINTENANCE_8_FEATURES_KHR, Maintenance8FeaturesKHR)

SPVET_SWITCH(allow_vulkan_32_bit_bitwise, SPVET_ALLOW_VULKAN_32_BIT_BITWISE,
             .name = "allow-vulkan-32-bit-bitwise",
             .help = "Bit fields of any width, as with maintenance9", .feature = "maintenance9",
             .key = device::Key::maintenance9_KHR)
SPVET_SHIM(allow_vulkan_32_bit_bitwise, AllowVulkan32BitBitwise)
SPVET_FEATURE(maintenance9, MAINTENANCE_9_FEATURES_KHR, Maintenance9FeaturesKHR)

SPVET_SWITCH(relax_logical_pointer, SPVET_RELAX_LOGICAL_POINTER, .name = "relax-logical-pointer",
             .help = "Logical pointers may be stored and returned")
SPVET_SHIM(relax_logical_pointer, RelaxLogicalPointer)

SPVET_SWITCH(relax_struct_store, SPVET_RELAX_STRUCT_STORE, .name = "relax-struct-store",
             .help = "A store may convert between structs of one layout")
SPVET_SHIM(relax_struct_store, RelaxStoreStruct)

SPVET_SWITCH(before_hlsl_legalization,
             SPVET_BEFORE_HLSL_LEGALIZATION & ~SPVET_RELAX_LOGICAL_POINTER,
             .name = "before-hlsl-legalization", .help = "Accept what legalization will rewrite",
             .implies = &Options::relax_logical_pointer)
SPVET_SHIM(before_hlsl_legalization, BeforeHlslLegalization)

SPVET_DESCRIPTOR(buffer_descriptor, "buffer-descriptor-layout",
                 "Heap descriptors of buffers and acceleration structures")
SPVET_SHIM_LAYOUT(buffer_descriptor, BufferDescriptorLayout)
SPVET_DESCRIPTOR(image_descriptor, "image-descriptor-layout", "Heap descriptors of images")
SPVET_SHIM_LAYOUT(image_descriptor, ImageDescriptorLayout)
SPVET_DESCRIPTOR(sampler_descriptor, "sampler-descriptor-layout", "Heap descriptors of samplers")
SPVET_SHIM_LAYOUT(sampler_descriptor, SamplerDescriptorLayout)
SPVET_DESCRIPTOR(tensor_descriptor, "tensor-descriptor-layout", "Heap descriptors of tensors")
SPVET_SHIM_LAYOUT(tensor_descriptor, TensorDescriptorLayout)

// The last match counts. With none, core rules are errors and the others are off.
SPVET_OPTION(std::span<const LevelOverride>, levels, {})

// The module must run on each. They must last as long as its diagnostics.
SPVET_OPTION(std::span<const device::Device* const>, devices, {})
// So a module that is too new for the target is the devices' finding, and gets a target that fits.
SPVET_OPTION(bool, target_is_a_devices, false)
// Finds what the module needs even without a device.
SPVET_OPTION(bool, finds_needs, false)
// Makes the module's summary, for pipelines. The module is then specialized, as with a device.
SPVET_OPTION(bool, summarizes, false)
// Sorted by id, with each id once.
SPVET_OPTION(std::span<const SpecValue>, specialization, {})

// Stops at the first error, and keeps no diagnostics.
SPVET_SWITCH(verdict_only, SPVET_VERDICT_ONLY, .name = nullptr)
// In units of about the cost of checking one word; 0 is no limit. With a limit, all work is on the
// caller's thread, so that the outcome follows from the module and the options alone.
SPVET_OPTION(uint64_t, work_budget, 0)

// Off only in the tests that compare the fast paths with the general one.
SPVET_OPTION(bool, fast_paths, true)

#undef SPVET_OPTION
#undef SPVET_SWITCH
#undef SPVET_DESCRIPTOR
#undef SPVET_LIMIT
#undef SPVET_SHIM
#undef SPVET_SHIM_LAYOUT
#undef SPVET_FEATURE
