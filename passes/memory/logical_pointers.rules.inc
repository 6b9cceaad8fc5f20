SPVET_RULE(
    logical_pointer_use, "logical-pointer-use", .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message =
        "{op} {0} {1}, a logical pointer into {2} storage, which has no address to work with",
    .help =
        "Work on the loaded value or on an index. Only PhysicalStorageBuffer pointers can be "
        "converted or put in composites.")
SPVET_RULE(
    variable_pointer_storage, "variable-pointer-storage", .spec = "SPIR-V 2.16.1, Logical Pointers",
    .message = "{op} {0} {1} as a variable pointer, which this module cannot have into {2} storage",
    .help =
        "StorageBuffer needs VariablePointersStorageBuffer, and Workgroup needs VariablePointers. "
        "Elsewhere, choose between values or indexes instead.")

// OpLoad comes here from its own check, which has a shortcut.
SPVET_ON(check_logical_pointer_result, Op::Select, Op::Phi, Op::Function, Op::FunctionCall,
         Op::ConstantNull, Op::CompositeExtract, Op::ExtInst, Op::PtrAccessChain,
         Op::InBoundsPtrAccessChain, Op::ConvertUToPtr)
SPVET_ON(check_logical_pointer_constituents, Op::CompositeConstruct, Op::CompositeInsert,
         Op::ConstantComposite, Op::SpecConstantComposite)
SPVET_ON(check_logical_pointer_conversion, Op::Bitcast, Op::ReturnValue, Op::ConvertPtrToU,
         Op::PtrCastToGeneric, Op::GenericCastToPtr, Op::GenericCastToPtrExplicit,
         Op::GenericPtrMemSemantics)
SPVET_ON(check_logical_pointer_operands, Op::Variable, Op::SpecConstantOp)
SPVET_ON_RARE(check_logical_pointers_of_rare_opcode)
