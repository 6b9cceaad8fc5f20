SPVET_RULE(
    layout_forbidden, "layout-forbidden", .fault = Fault::id,
    .spec = "Vulkan, Standalone SPIR-V Validation",
    .message =
        "{0} is in {1} storage, which takes no explicit layout here, but {2} in its type has {3}",
    .help =
        "Declare a second copy of the type without layout decorations, and convert with "
        "OpCopyLogical.")

SPVET_RULE(
    untyped_workgroup_layout, "untyped-workgroup-layout", .fault = Fault::id,
    .spec = "SPV_KHR_untyped_pointers",
    .message = "the untyped Workgroup variable {0} holds {1}; expected a struct with Block",
    .help = "Untyped pointers need an explicit layout: wrap the data in a block with offsets.")

#define SPVET_MAY_HAVE_LAYOUTS                                                                    \
  any_of(Decoration::Block, Decoration::BufferBlock, Decoration::Offset, Decoration::ArrayStride, \
         Decoration::MatrixStride, Decoration::RowMajor, Decoration::ColMajor,                    \
         Decoration::OffsetIdEXT, Decoration::ArrayStrideIdEXT, Op::TypeUntypedPointerKHR,        \
         Op::AbortKHR, Capability::PhysicalStorageBufferAddresses)
SPVET_ON_VARIABLE(check_variable_layout,
                  (StorageClass::Uniform, StorageClass::StorageBuffer, StorageClass::PushConstant,
                   StorageClass::PhysicalStorageBuffer, StorageClass::UniformConstant,
                   StorageClass::Workgroup, StorageClass::Private, StorageClass::Function),
                  Api::vulkan, SPVET_MAY_HAVE_LAYOUTS)
SPVET_ON_MODULE(check_instruction_layouts, Api::vulkan, SPVET_MAY_HAVE_LAYOUTS)
SPVET_ON_MODULE(check_untyped_workgroup_interfaces, Op::UntypedVariableKHR, Capability::Shader)

SPVET_VUID(StandaloneSpirv, None, 10684, rule::untyped_workgroup_layout, rule::layout_forbidden)
