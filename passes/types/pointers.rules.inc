SPVET_RULE(pointer_type_storage, "pointer-type-storage", .fault = Fault::binary,
           .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "Vulkan does not allow {1} into {0} storage",
           .help =
               "Keep shared data in StorageBuffer or PhysicalStorageBuffer storage. Only the "
               "latter takes forward pointers, and untyped pointers need an explicit layout.")
SPVET_RULE(forward_pointer_target, "forward-pointer-target", .fault = Fault::id,
           .spec = "SPIR-V 3.3.6, OpTypeForwardPointer",
           .message = "the declaration of the forward pointer {0} names {1}; expected {2}",
           .help =
               "Declare the pointer with the same storage class in both places, and wrap its "
               "pointee in a struct.")

SPVET_ON(check_pointer_type, Op::TypePointer)
SPVET_ON(check_untyped_pointer_type, Op::TypeUntypedPointerKHR)
SPVET_ON(check_forward_pointer, Op::TypeForwardPointer)
SPVET_ON(check_buffer_type, Op::TypeBufferEXT)

SPVET_VUID(StandaloneSpirv, None, 04643, rule::pointer_type_storage)
SPVET_VUID(StandaloneSpirv, OpTypeForwardPointer, 04711, rule::pointer_type_storage)
SPVET_VUID(StandaloneSpirv, OpTypeUntypedPointerKHR, 11417, rule::pointer_type_storage)
