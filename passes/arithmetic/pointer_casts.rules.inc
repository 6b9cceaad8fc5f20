SPVET_RULE(
    pointer_has_no_address, "pointer-has-no-address",
    .spec = "SPIR-V 3.3.11, OpConvertPtrToU and OpConvertUToPtr",
    .message =
        "{op} needs a numeric address, which a {0} pointer lacks under the {1} addressing model",
    .help =
        "In a shader, use PhysicalStorageBuffer pointers and the PhysicalStorageBuffer64 model.")
SPVET_RULE(address_width, "address-width", .spec = "Vulkan, Standalone SPIR-V Validation",
           .message = "{op} holds a 64-bit address in {0}",
           .help = "Use a 64-bit integer, or OpBitcast with a vector of two 32-bit integers.")
SPVET_RULE(generic_cast_storage, "generic-cast-storage",
           .spec = "SPIR-V 3.3.11, OpPtrCastToGeneric and OpGenericCastToPtr",
           .message = "{op} cannot turn a {0} pointer into a {1} pointer",
           .help =
               "OpPtrCastToGeneric goes from Workgroup, CrossWorkgroup or Function to Generic, and "
               "OpGenericCastToPtr goes back.")
SPVET_RULE(generic_cast_pointee, "generic-cast-pointee",
           .spec = "SPIR-V 3.3.11, OpPtrCastToGeneric and OpGenericCastToPtr",
           .message = "{op} goes from {0} to {1}, but may change only the storage class",
           .help = "Change the pointee with a separate OpBitcast.")

SPVET_ON(check_pointer_to_integer, Op::ConvertPtrToU)
SPVET_ON(check_integer_to_pointer, Op::ConvertUToPtr)
SPVET_ON(check_cast_to_generic, Op::PtrCastToGeneric)
SPVET_ON(check_cast_from_generic, Op::GenericCastToPtr, Op::GenericCastToPtrExplicit)
SPVET_ON(check_address_to_acceleration_structure, Op::ConvertUToAccelerationStructureKHR)

SPVET_VUID(StandaloneSpirv, PhysicalStorageBuffer64, 04710, rule::address_width)
